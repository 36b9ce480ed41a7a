#include "puzzle/evaluate.h"

#include <stdlib.h>

static int64_t number_of(Scope *scope, const Expr *expr) {
    return scope_single(scope, expr).number;
}

static bool truth_of(Scope *scope, const Expr *expr) {
    return scope_truth(scope, expr->place, number_of(scope, expr));
}

static int64_t apply(const Scope *scope, const Expr *item, int64_t left, int64_t right) {
    if (item->joiner == OP_DIVIDE || item->joiner == OP_MODULO) {
        if (right == 0) {
            scope_refuse(scope, item->place, "guard the rule with `if`", "division by zero");
        }
        const int64_t quotient = left / right - (left % right != 0 && (left < 0) != (right < 0));
        return item->joiner == OP_DIVIDE ? quotient : left - quotient * right;
    }
    int64_t result = item->joiner == OP_MINUS ? left - right : left + right;
    const bool has_overflowed =
        item->joiner == OP_TIMES && __builtin_mul_overflow(left, right, &result);
    return scope_checked(scope, item->place, has_overflowed, result);
}

static int64_t calculate(Scope *scope, const Expr *expr) {
    int64_t result = 0;
    for (const Expr *item = expr->items; item < expr->items + expr->count; item++) {
        result = apply(scope, item, result, number_of(scope, item));
    }
    return result;
}

static bool comparison_holds(Operator relation, int64_t left, int64_t right) {
    if (left == right) {
        return relation == OP_EQUAL || relation == OP_AT_MOST || relation == OP_AT_LEAST;
    }
    return relation == OP_UNEQUAL ||
           (left < right ? relation == OP_LESS || relation == OP_AT_MOST
                         : relation == OP_GREATER || relation == OP_AT_LEAST);
}

static bool compare(Scope *scope, const Expr *expr) {
    bool holds = true;
    int64_t left = number_of(scope, expr->items);
    for (const Expr *item = expr->items + 1; item < expr->items + expr->count; item++) {
        const int64_t right = number_of(scope, item);
        holds &= comparison_holds(item->joiner, left, right);
        left = right;
    }
    return holds;
}

/* It stops at the first item that decides, so that one can guard the next. */
static bool has_item_that_is(Scope *scope, const Expr *expr, bool truth) {
    for (const Expr *item = expr->items; item < expr->items + expr->count; item++) {
        if (truth_of(scope, item) == truth) {
            return true;
        }
    }
    return false;
}

void require_candidates(const Scope *scope, const Expr *call, Values candidates) {
    if (candidates.count == 0) {
        scope_refuse(scope, call->place, "guard the rule with `if`", "%s() of nothing has no value",
                     call->name);
    }
}

static int64_t fold(Scope *scope, const Expr *call) {
    const Values values = scope_flatten(scope, call->items, call->count);
    const Function function = call->index;
    const bool is_extreme = function == FUNCTION_MIN || function == FUNCTION_MAX;
    if (is_extreme) {
        require_candidates(scope, call, values);
    }
    int64_t result = is_extreme ? values.items[0].number : function == FUNCTION_ALL;
    for (size_t i = 0; i < values.count; i++) {
        int64_t number = values.items[i].number;
        number = is_extreme || function == FUNCTION_SUM ? number
                                                        : scope_truth(scope, call->place, number);
        result = function == FUNCTION_SUM
                     ? scope_checked(scope, call->place, false, result + number)
                 : function == FUNCTION_MIN || function == FUNCTION_ALL ? MIN(result, number)
                                                                        : MAX(result, number);
    }
    memory_free(scope->job, values.items);
    return result;
}

static int64_t call(Scope *scope, const Expr *expr) {
    return expr->index == FUNCTION_ABS   ? llabs(number_of(scope, expr->items))
           : expr->index == FUNCTION_LEN ? (int64_t)scope_collection(scope, expr->items).count
                                         : fold(scope, expr);
}

Value evaluate(Scope *scope, const Expr *expr) {
    job_spend(scope->job, 1);
    switch (expr->kind) {
    case EXPR_ARITHMETIC:
        return value_of_number(calculate(scope, expr));
    case EXPR_COMPARISON:
        return value_of_number(compare(scope, expr));
    case EXPR_NOT:
        return value_of_number(!truth_of(scope, expr->items));
    case EXPR_AND:
        return value_of_number(!has_item_that_is(scope, expr, false));
    case EXPR_OR:
        return value_of_number(has_item_that_is(scope, expr, true));
    case EXPR_IMPLIES:
        return value_of_number(!truth_of(scope, &expr->items[0]) ||
                               truth_of(scope, &expr->items[1]));
    case EXPR_CALL:
        return value_of_number(call(scope, expr));
    default:
        return scope_arrange(scope, expr);
    }
}
