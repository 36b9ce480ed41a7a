/* The tree is built from libyaml's events, because its own loader cannot be capped and makes cycles
 * of aliases. Finished values wait on a stack until the list or mapping around them ends. An alias
 * shares its anchor's items but is charged in full, so walking the tree is as bounded as the file.
 */
#include "spec/node.h"

#include "base/text.h"
#include "spec/limits.h"
#include "spec/names.h"
#include "spec/syntax.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    size_t nodes, bytes;
} Weight;

typedef struct {
    Node node;
    Weight weight;
} Anchor;

/* A list or mapping that has not ended yet. */
typedef struct {
    Node node;
    size_t first_item;
    const char *anchor;
    Weight before;
} Open;

typedef struct {
    const Source *source;
    Arena *home;
    yaml_parser_t parser;
    yaml_event_t event;
    const char *cursor; /* follows libyaml's marks, which count characters rather than bytes */
    size_t cursor_index;
    LIST(Node) finished;
    Open open[LIMIT_DEPTH];
    size_t depth;
    LIST(Anchor) anchors;
    Names anchor_names;
    Weight weight;
} Builder;

static bool continues_character(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

static const char *text_at(Builder *builder, yaml_mark_t mark) {
    for (; builder->cursor_index < mark.index && *builder->cursor != '\0';
         builder->cursor_index++) {
        do {
            builder->cursor++;
        } while (continues_character(*builder->cursor));
    }
    for (; builder->cursor_index > mark.index; builder->cursor_index--) {
        do {
            builder->cursor--;
        } while (continues_character(*builder->cursor));
    }
    return builder->cursor;
}

static Place place_at(const Builder *builder, yaml_mark_t mark) {
    return (Place){builder->source, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

static Place event_place(const Builder *builder) {
    return place_at(builder, builder->event.start_mark);
}

_Noreturn static void refuse_parse(Job *job, Builder *builder) {
    const yaml_parser_t *parser = &builder->parser;
    if (parser->error == YAML_MEMORY_ERROR || parser->problem == NULL) {
        job_stop(job, STOP_MEMORY);
    }
    if (parser->error == YAML_READER_ERROR) {
        const size_t offset = MIN(parser->problem_offset, builder->source->length);
        refuse(job, source_place(builder->source, builder->source->text + offset),
               "delete it, or save the file as plain text", "a control character is in the file");
    }
    const Node *last =
        builder->finished.count > 0 ? &builder->finished.items[builder->finished.count - 1] : NULL;
    const bool has_context = parser->context != NULL;
    SyntaxError error = {
        .source = builder->source,
        .problem = parser->problem,
        .context = has_context ? parser->context : "",
        .at = text_at(builder, parser->problem_mark),
        .context_at = text_at(builder, has_context ? parser->context_mark : parser->problem_mark),
        .follows_block = last != NULL && last->style == STYLE_BLOCK,
    };
    /* Where an item is missing, libyaml does not say which bracket it belongs to. */
    if (builder->depth > 0 && strstr(error.context, "flow node") != NULL) {
        error.context_at = builder->open[builder->depth - 1].node.start;
    }
    syntax_refuse(job, &error);
}

static void charge(Job *job, Builder *builder, Weight weight) {
    builder->weight.nodes += weight.nodes;
    builder->weight.bytes += weight.bytes;
    if (builder->weight.nodes > LIMIT_NODES || builder->weight.bytes > LIMIT_PUZZLE_BYTES) {
        refuse(job, event_place(builder), "use fewer aliases, or a picture in place of a long list",
               "the puzzle is too large: the limit is %s values and %s, with aliases expanded",
               text_number(job, LIMIT_NODES), text_bytes(job, LIMIT_PUZZLE_BYTES));
    }
}

static const char *copy_of(Job *job, const yaml_char_t *text) {
    return text == NULL ? NULL : text_copy(job, (const char *)text, strlen((const char *)text));
}

static Open begin_node(Job *job, Builder *builder, NodeKind kind, const yaml_char_t *anchor,
                       const yaml_char_t *tag) {
    if (tag != NULL && strstr((const char *)tag, "tag:yaml.org,") != (const char *)tag) {
        refuse(job, event_place(builder), "put the value in quotes",
               "'!' starts a YAML tag, and puzzles have none");
    }
    const Open open = {
        .node = {.kind = kind,
                 .text = "",
                 .place = event_place(builder),
                 .start = text_at(builder, builder->event.start_mark)},
        .first_item = builder->finished.count,
        .anchor = copy_of(job, anchor),
        .before = builder->weight,
    };
    charge(job, builder, (Weight){.nodes = 1});
    return open;
}

static void finish_node(Job *job, Builder *builder, Open *open) {
    open->node.end = text_at(builder, builder->event.end_mark);
    PUSH(job, &builder->finished, open->node);
    if (open->anchor != NULL) {
        const Weight weight = {builder->weight.nodes - open->before.nodes,
                               builder->weight.bytes - open->before.bytes};
        names_put(job, &builder->anchor_names, open->anchor, builder->anchors.count);
        PUSH(job, &builder->anchors, (Anchor){open->node, weight});
    }
}

static void add_scalar(Job *job, Builder *builder) {
    const yaml_event_t *event = &builder->event;
    const yaml_scalar_style_t style = event->data.scalar.style;
    Open open =
        begin_node(job, builder, NODE_SCALAR, event->data.scalar.anchor, event->data.scalar.tag);
    open.node.text = copy_of(job, event->data.scalar.value);
    open.node.style = style == YAML_PLAIN_SCALAR_STYLE     ? STYLE_PLAIN
                      : style == YAML_LITERAL_SCALAR_STYLE ? STYLE_BLOCK
                      : style == YAML_FOLDED_SCALAR_STYLE  ? STYLE_FOLDED
                                                           : STYLE_QUOTED;
    if (strlen(open.node.text) != event->data.scalar.length) {
        refuse(job, open.node.place, "remove the escape", "this text holds a NUL character");
    }
    charge(job, builder, (Weight){.bytes = event->data.scalar.length});
    finish_node(job, builder, &open);
}

static void open_collection(Job *job, Builder *builder, NodeKind kind, const yaml_char_t *anchor,
                            const yaml_char_t *tag) {
    if (builder->depth == LIMIT_DEPTH) {
        refuse(job, event_place(builder), "look for brackets that are never closed",
               "lists and mappings are nested too deeply: the limit is %d", LIMIT_DEPTH);
    }
    const Open open = begin_node(job, builder, kind, anchor, tag);
    builder->open[builder->depth++] = open;
}

static void close_collection(Job *job, Builder *builder) {
    Open *open = &builder->open[--builder->depth];
    const size_t count = builder->finished.count - open->first_item;
    if (count > 0) {
        open->node.items = COPY(job, Node, builder->finished.items + open->first_item, count);
    }
    open->node.count = open->node.kind == NODE_MAP ? count / 2 : count;
    builder->finished.count = open->first_item;
    finish_node(job, builder, open);
}

static void add_alias(Job *job, Builder *builder) {
    const char *name = (const char *)builder->event.data.alias.anchor;
    const size_t index = names_find(&builder->anchor_names, name);
    if (index >= builder->anchors.count) {
        refuse(job, event_place(builder),
               "an alias comes after the whole of its anchor; put other text with '*' in quotes",
               "the alias '*%.40s' has no finished anchor before it", name);
    }
    charge(job, builder, builder->anchors.items[index].weight);
    PUSH(job, &builder->finished, builder->anchors.items[index].node);
}

/* A `---` with nothing after it is harmless. Any other second document would be ignored. */
static void end_document(Job *job, Builder *builder) {
    const Node *root = &builder->finished.items[builder->finished.count - 1];
    if (node_is_blank(root)) {
        builder->finished.count--;
    } else if (builder->finished.count > 1) {
        refuse(job, root->place, "keep one puzzle in each file",
               "a second YAML document starts here, after '---' or '...'");
    }
}

static void take_event(Job *job, Builder *builder) {
    const yaml_event_t *event = &builder->event;
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        add_scalar(job, builder);
        break;
    case YAML_ALIAS_EVENT:
        add_alias(job, builder);
        break;
    case YAML_SEQUENCE_START_EVENT:
        open_collection(job, builder, NODE_LIST, event->data.sequence_start.anchor,
                        event->data.sequence_start.tag);
        break;
    case YAML_MAPPING_START_EVENT:
        open_collection(job, builder, NODE_MAP, event->data.mapping_start.anchor,
                        event->data.mapping_start.tag);
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_collection(job, builder);
        break;
    case YAML_DOCUMENT_END_EVENT:
        end_document(job, builder);
        break;
    default:
        break;
    }
}

static void build(Job *job, void *data) {
    Builder *builder = data;
    arena_use(job, builder->home);
    while (builder->event.type != YAML_STREAM_END_EVENT) {
        yaml_event_delete(&builder->event);
        if (!yaml_parser_parse(&builder->parser, &builder->event)) {
            refuse_parse(job, builder);
        }
        take_event(job, builder);
        job_spend(job, 40);
    }
}

static void refuse_unbounded(Job *job, const Source *source) {
    if (source->length > LIMIT_PUZZLE_BYTES) {
        refuse(job, (Place){.source = source}, "give a large board as a size and a list of holes",
               "the file is too large: the limit for a puzzle is %s",
               text_bytes(job, LIMIT_PUZZLE_BYTES));
    }
    /* libyaml compares each of these with all the others before it reports anything. */
    const char *directive = strstr(source->text, "\n%TAG");
    if (directive != NULL) {
        refuse(job, source_place(source, directive + 1), "remove the line",
               "puzzles have no YAML tags");
    }
}

const Node *node_parse(Job *job, const Source *source) {
    refuse_unbounded(job, source);
    Builder builder = {.source = source,
                       .home = job->arena,
                       .cursor = source->text,
                       .anchor_names = {.keeps_case = true}};
    if (!yaml_parser_initialize(&builder.parser)) {
        job_stop(job, STOP_MEMORY);
    }
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)source->text,
                                 source->length);
    const Stop stop = job_attempt(job, WORK_UNLIMITED, build, &builder);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    if (stop != STOP_NONE) {
        job_stop(job, stop);
    }
    const Node blank = {
        .text = "", .place = {source, 1, 1}, .start = source->text, .end = source->text};
    const Node *root =
        COPY(job, Node, builder.finished.count > 0 ? builder.finished.items : &blank, 1);
    memory_free(job, builder.finished.items);
    return root;
}
