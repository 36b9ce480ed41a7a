#include "engines/backtrack/tracer.h"

typedef struct {
    uint32_t next, count; /* children */
    size_t first_standing;
} Level;

struct Tracer {
    Expedition expedition;
    Trace *trace;
    void *cursor;
    bool *is_known;        /* by key */
    LIST(size_t) standing; /* the facts not taken back, oldest first */
    LIST(Level) levels;    /* from the root */
};

void tracer_note(Job *job, Tracer *tracer, Fact fact) {
    if (tracer->is_known[fact.key]) {
        return;
    }
    tracer->is_known[fact.key] = true;
    PUSH(job, &tracer->standing, tracer->trace->facts.count);
    Arena *const scratch = arena_use(job, tracer->expedition.query->keep);
    fact.cells = COPY(job, Square, fact.cells, fact.size);
    fact.from = (uint32_t)tracer->trace->events.count;
    fact.until = UINT32_MAX;
    PUSH(job, &tracer->trace->facts, fact);
    arena_use(job, scratch);
}

static void add_event(Job *job, Tracer *tracer, EventKind kind) {
    Arena *const scratch = arena_use(job, tracer->expedition.query->keep);
    PUSH(job, &tracer->trace->events, (Event){kind, (uint32_t)tracer->levels.count - 1});
    arena_use(job, scratch);
}

static void enter(Job *job, Tracer *tracer, uint32_t children) {
    PUSH(job, &tracer->levels, (Level){0, children, tracer->standing.count});
    tracer->expedition.tree->sketch(job, tracer->cursor, tracer);
    add_event(job, tracer,
              children == TREE_SOLUTION   ? EVENT_SOLUTION
              : children == 0             ? EVENT_DEAD_END
              : tracer->levels.count == 1 ? EVENT_START
                                          : EVENT_CHOICE);
}

static void retreat(Job *job, Tracer *tracer) {
    const Level left = tracer->levels.items[--tracer->levels.count];
    while (tracer->standing.count > left.first_standing) {
        Fact *const fact =
            &tracer->trace->facts.items[tracer->standing.items[--tracer->standing.count]];
        fact->until = (uint32_t)tracer->trace->events.count;
        tracer->is_known[fact->key] = false;
    }
    tracer->expedition.tree->ascend(job, tracer->cursor);
    add_event(job, tracer, EVENT_RETREAT);
}

bool explore_traced(Job *job, Expedition expedition) {
    enum { MOST_HUBS = 2 };
    const Tree *const tree = expedition.tree;
    Query *const query = expedition.query;
    const Root root = tree->start(job, expedition.problem);
    Tracer tracer = {expedition, query->trace, root.cursor,
                     .is_known = NEW(job, bool, puzzle_size(query->puzzle) + MOST_HUBS)};
    enter(job, &tracer, root.children);
    for (;;) {
        Level *const level = &tracer.levels.items[tracer.levels.count - 1];
        if (level->count == TREE_SOLUTION) {
            expedition.collect(job, tree->read(root.cursor), expedition.data);
            return true;
        }
        if (level->next == level->count && tracer.levels.count == 1) {
            return false;
        }
        if (query->trace->events.count == TRACE_MOST_EVENTS ||
            query->trace->facts.count >= TRACE_MOST_FACTS) {
            query->trace->is_cut = true;
            job_stop(job, STOP_WORK);
        }
        if (level->next < level->count) {
            ++*stats_figure(&query->stats, "nodes");
            enter(job, &tracer, tree->descend(job, root.cursor, level->next++));
        } else {
            retreat(job, &tracer);
        }
    }
}
