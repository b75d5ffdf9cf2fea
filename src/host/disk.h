/* The file system as a tree. */
#pragma once

#include "store/tree.h"

Tree disk_tree(void);
