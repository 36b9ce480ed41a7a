/* The value of an expression when every variable in it has one. */
#ifndef PUZZLE_EVALUATE_H
#define PUZZLE_EVALUATE_H

#include "puzzle/scope.h"

/* It takes no whole rules. */
Evaluator evaluate;

/* Refuses to take the least or greatest of nothing. */
void require_candidates(const Scope *scope, const Expr *call, Values candidates);

#endif
