/* The unexplored part of a tree is kept as a list of branches, each a depth-first search's stack.
 *
 * In a round every branch is explored for a fixed slice of work. Then each one that is unfinished
 * hands its untried nodes nearest the root to a new branch, until there are enough. Work is
 * counted, not timed, so the list after each round is the same whichever threads did what. It also
 * spreads a search for one solution over the tree, so that one bad early choice cannot hold it up.
 */
#include "engines/backtrack/tree.h"

#include "base/parallel.h"
#include "engines/backtrack/share.h"

#include <inttypes.h>
#include <time.h>

enum {
    MAX_BRANCHES = 256,
    SLICE = WORK_PER_MILLISECOND / 2,
    SLICE_PER_REPLAY = 8, /* a slice outweighs the cost of getting back to where it left off */
    PAUSE_NANOSECONDS = 50000
};

/* The children of one node that belong to a branch: `child` is in hand, and `end` is not its own.
 */
typedef struct {
    uint32_t child, end;
} Level;

/* From the root. The child at the last level has not been entered yet. Empty when finished. */
typedef LIST(Level) Stack;

typedef struct {
    Stack stack;
    uint64_t solutions, nodes, work; /* in this round */
    atomic_bool had_turn;
} Branch;

/* What one thread keeps from round to round. */
typedef struct {
    void *cursor;
    Stack stack;
} Explorer;

struct Exploration {
    Expedition plan;
    Arena *arena;
    Explorer explorers[MAX_BRANCHES];
    Branch branches[MAX_BRANCHES];
    uint32_t branch_count;
    atomic_uint next_branch;
    atomic_bool had_enough;
    bool root_is_solution;
    Progress progress;
};

static void copy_stack(Job *job, Stack *to, const Stack *from, size_t depth) {
    to->count = 0;
    for (size_t i = 0; i < depth; i++) {
        PUSH(job, to, from->items[i]);
    }
}

Exploration *exploration_new(Job *job, Expedition expedition) {
    Exploration *exploration = NEW(job, Exploration, 1);
    exploration->plan = expedition;
    exploration->arena = job->arena;

    const Root root = expedition.tree->start(job, expedition.problem);
    exploration->explorers[0].cursor = root.cursor;
    exploration->root_is_solution = root.children == TREE_SOLUTION;
    if (root.children != 0 && root.children != TREE_SOLUTION) {
        PUSH(job, &exploration->branches[0].stack, (Level){0, root.children});
        exploration->branch_count = 1;
    }
    return exploration;
}

/* Earlier branches were taken first, by threads that are running, so this wait ends. */
static void await_earlier_branches(Job *job, Exploration *exploration, uint32_t index) {
    for (uint32_t i = 0; i < index; i++) {
        while (!exploration->branches[i].had_turn) {
            nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
            job_poll(job);
        }
    }
}

/* Returns whether another is wanted. */
static bool hand_over(Job *job, Exploration *exploration, void *cursor) {
    if (!exploration->had_enough &&
        !exploration->plan.collect(job, exploration->plan.tree->read(cursor),
                                   exploration->plan.data)) {
        exploration->had_enough = true;
    }
    return !exploration->had_enough;
}

/* Leaves the node in hand for the next one in the branch. */
static void backtrack(Job *job, const Tree *tree, void *cursor, Stack *stack) {
    for (; stack->count > 0; stack->count--) {
        tree->ascend(job, cursor);
        Level *level = &stack->items[stack->count - 1];
        if (++level->child < level->end) {
            return;
        }
    }
}

static void explore_slice(Job *job, Exploration *exploration, void *cursor, Stack *stack,
                          uint32_t index) {
    const Tree *tree = exploration->plan.tree;
    const uint64_t start = job->work;
    for (size_t i = 0; i + 1 < stack->count; i++) {
        tree->descend(job, cursor, stack->items[i].child);
    }
    const uint64_t slice = SLICE + SLICE_PER_REPLAY * (job->work - start);
    uint64_t nodes = 0;
    uint64_t solutions = 0;
    for (uint64_t end = job->work + slice; stack->count > 0 && job->work < end; nodes++) {
        const uint32_t children = tree->descend(job, cursor, stack->items[stack->count - 1].child);
        if (children != 0 && children != TREE_SOLUTION) {
            PUSH(job, stack, (Level){0, children});
            continue;
        }
        solutions += children == TREE_SOLUTION;
        if (children == TREE_SOLUTION && exploration->plan.collect) {
            await_earlier_branches(job, exploration, solutions == 1 ? index : 0);
            /* A branch keeps its turn for as long as it bears fruit. */
            end = hand_over(job, exploration, cursor) ? job->work + slice : 0;
        }
        backtrack(job, tree, cursor, stack);
    }
    for (size_t i = 1; i < stack->count; i++) {
        tree->ascend(job, cursor);
    }
    Branch *branch = &exploration->branches[index];
    branch->nodes = nodes;
    branch->solutions = solutions;
    branch->work = job->work - start;
}

static void explore_branches(Job *job, uint32_t thread, void *data) {
    Exploration *exploration = data;
    Arena *scratch = arena_use(job, exploration->arena);
    Explorer explorer = exploration->explorers[thread]; /* a copy shares no cache line */
    if (!explorer.cursor) {
        explorer.cursor = exploration->plan.tree->start(job, exploration->plan.problem).cursor;
    }
    for (uint32_t index; !exploration->had_enough &&
                         (index = exploration->next_branch++) < exploration->branch_count;) {
        Branch *branch = &exploration->branches[index];
        copy_stack(job, &explorer.stack, &branch->stack, branch->stack.count);
        explore_slice(job, exploration, explorer.cursor, &explorer.stack, index);
        copy_stack(job, &branch->stack, &explorer.stack, explorer.stack.count);
        branch->had_turn = true;
    }
    exploration->explorers[thread] = explorer;
    arena_use(job, scratch);
}

/* Adds up the round, and closes the gaps that finished branches leave in the list. */
static void tally_branches(Exploration *exploration) {
    Progress *progress = &exploration->progress;
    progress->work = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < exploration->branch_count; i++) {
        Branch *branch = &exploration->branches[i];
        progress->solutions += branch->solutions;
        *stats_figure(&exploration->plan.query->stats, "nodes") += branch->nodes;
        progress->work += branch->work;
        branch->solutions = branch->nodes = branch->work = 0;
        branch->had_turn = false;
        const Stack stack = branch->stack;
        if (stack.count > 0) {
            branch->stack = exploration->branches[kept].stack;
            exploration->branches[kept++].stack = stack;
        }
    }
    exploration->branch_count = kept;
}

/* Moves the untried children of the highest node that has any. False if none has. */
static bool split(Job *job, Stack *from, Stack *to) {
    for (size_t depth = 0; depth < from->count; depth++) {
        Level *level = &from->items[depth];
        if (level->child + 1 < level->end) {
            copy_stack(job, to, from, depth + 1);
            level->end = ++to->items[depth].child;
            return true;
        }
    }
    return false;
}

Progress exploration_advance(Job *job, Exploration *exploration) {
    if (exploration->root_is_solution) {
        if (exploration->plan.collect) {
            hand_over(job, exploration, exploration->explorers[0].cursor);
        }
        return (Progress){.over = true, .solutions = 1};
    }
    exploration->next_branch = 0;
    const uint32_t threads = MIN(exploration->plan.query->threads, exploration->branch_count);
    if (threads > 1) {
        parallel_run(job, threads, explore_branches, exploration);
    } else {
        explore_branches(job, 0, exploration);
    }
    tally_branches(exploration);

    Branch *branches = exploration->branches;
    const uint32_t unfinished = exploration->branch_count;
    for (uint32_t i = 0; i < unfinished && exploration->branch_count < MAX_BRANCHES; i++) {
        exploration->branch_count +=
            split(job, &branches[i].stack, &branches[exploration->branch_count].stack);
    }
    exploration->progress.over = unfinished == 0 || exploration->had_enough;
    return exploration->progress;
}

bool explore_for(Job *job, Expedition expedition, uint64_t allowance) {
    Exploration *exploration = exploration_new(job, expedition);
    Progress progress = {0};
    for (uint64_t spent = 0; !progress.over && spent <= allowance; spent += progress.work) {
        progress = exploration_advance(job, exploration);
    }
    return progress.over;
}

uint64_t explore(Job *job, Expedition expedition) {
    if (expedition.collect == NULL && expedition.query->shard.total > 1) {
        expedition = share_of(job, expedition);
    }
    Exploration *exploration = exploration_new(job, expedition);
    Progress progress = {0};
    while (!progress.over) {
        progress = exploration_advance(job, exploration);
        if (expedition.collect == NULL) {
            expedition.query->counted = progress.solutions;
            job_progress(job, "%" PRIu64 " found", progress.solutions);
        }
    }
    return progress.solutions;
}
