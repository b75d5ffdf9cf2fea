ConditionState = NONE
 Model = Tree
 End
