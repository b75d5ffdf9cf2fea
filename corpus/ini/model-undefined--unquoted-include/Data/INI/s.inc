ConditionState = SNOW
 Model = Tree
 End
