// A browser compiles WebAssembly when it is first called, and optimises only what has run for a while. So the library
// checks a made-up mod while the user is still looking for the real one.
import { type Contents, type Option, whole } from "./protocol";
import { SAMPLE } from "./sample";
import type { Workspace } from "./workspace";

const OBJECTS = 3000;
const MODELS = 40;

const objectOf = (number: number): string => `Object Tank${String(number)} ; a comment
  DisplayName = OBJECT:Tank
  ButtonImage = TankButton
  ExperienceValue = 10 20 30
  Draw = W3DTankDraw ModuleTag_01
    DefaultConditionState
      Model = Tank
      Turret = TURRET
      WeaponLaunchBone = PRIMARY MUZZLE
    End
    ConditionState = REALLYDAMAGED
      Model = Tank${String(number % MODELS)}
      ParticleSysBone = BARREL Smoke
      HideSubObject = TRACKS
    End
  End
  Behavior = PhysicsBehavior ModuleTag_02
    Mass = 50.0
  End
End
`;

/** What is left of it is skipped once the signal is aborted. */
export async function warmUp(workspace: Workspace, signal: AbortSignal): Promise<void> {
    const files = new Map<string, Contents>([...SAMPLE].map(([name, file]) => [name, whole(file)]));
    const tank = files.get("tank.w3d");
    for (let i = 0; tank && i < MODELS; i++) files.set(`tank${String(i)}.w3d`, tank);
    files.set(
        "Data/INI/Object.ini",
        whole(new Blob([Array.from({ length: OBJECTS }, (_, i) => objectOf(i)).join("")])),
    );
    const check = (game: string): Option[] => [
        ["game", game],
        ["root", "."],
        ["min-severity", "info"],
        ["path", "."],
    ];
    await workspace.run(files, { options: [["detect-game"]] }, { signal });
    for (const game of ["zero-hour", "bfme2"])
        await workspace.run(files, { options: check(game), format: "json" }, { signal });
}
