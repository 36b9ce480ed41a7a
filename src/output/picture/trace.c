/* A search, event by event. */
#include "output/picture/draw.h"

static void add_event_frames(Scene *scene, const Trace *trace) {
    uint32_t choices = 0, dead_ends = 0;
    for (size_t i = 0; i < trace->events.count; i++) {
        const Event event = trace->events.items[i];
        choices += i > 0 && event.kind != EVENT_RETREAT;
        dead_ends += event.kind == EVENT_DEAD_END;
        if (event.kind == EVENT_START) {
            scene_next_frame(scene, "The search starts with whatever is forced.");
        } else if (event.kind == EVENT_CHOICE) {
            scene_next_frame(scene, "Choice %u, at depth %u, with whatever it forces.", choices,
                             event.depth);
        } else if (event.kind == EVENT_DEAD_END) {
            scene_next_frame(scene, "Dead end %u, at depth %u.", dead_ends, event.depth);
        } else if (event.kind == EVENT_RETREAT) {
            scene_next_frame(scene, "Back to depth %u.", event.depth);
        } else {
            scene_next_frame(scene, "A solution, after %s and %s.",
                             text_counted(scene->job, choices, "choice"),
                             text_counted(scene->job, dead_ends, "dead end"));
        }
    }
}

void picture_trace(Scene *scene, const Trace *trace, FactPainter *paint, void *data) {
    const uint32_t first = (uint32_t)scene->frames.count, count = (uint32_t)trace->events.count;
    add_event_frames(scene, trace);
    for (size_t i = 0; i < trace->facts.count; i++) {
        const Fact *const fact = &trace->facts.items[i];
        if (fact->from < count) {
            scene->span = (Span){first + fact->from, first + MIN(fact->until, count)};
            paint(fact, trace->events.items[fact->from].kind == EVENT_DEAD_END, data);
        }
    }
    if (trace->is_cut) {
        scene_next_frame(scene, "The record ends after %s. The search went on.",
                         text_counted(scene->job, count, "event"));
    } else {
        scene_next_frame(scene, "The search is over.");
    }
}
