#define TURRET_BONE Turret02
