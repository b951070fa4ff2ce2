#pragma once

#include "ontology/parser/Parser.h"

struct TSTree;

/// What a tree cursor would visit, without the cursor's repeated work.
struct FlatTree flatten(const struct TSTree* tree, uint16_t maximumDepth);
