/* An answer's form shows in its first line, so the file's name does not matter. */
#include "spec/answer/answer.h"

#include "spec/syntax.h"
#include "spec/value.h"

#include <inttypes.h>
#include <string.h>

bool field_to_integer(Field field, int64_t *value) {
    const size_t sign = field.length > 0 && field.text[0] == '-';
    int64_t size = 0;
    for (size_t i = sign; i < field.length; i++) {
        if (field.text[i] < '0' || field.text[i] > '9') {
            return false;
        }
        size = MIN(size * 10 + (field.text[i] - '0'), (int64_t)BOARD_MAX_VOLUME + 1);
    }
    *value = sign == 1 ? -size : size;
    return field.length > sign;
}

int32_t field_to_coordinate(Job *job, const Source *source, Field field) {
    int64_t value = 0;
    if (!field_to_integer(field, &value) || value > BOARD_MAX_SIDE || value < -BOARD_MAX_SIDE) {
        refuse(job, source_place(source, field.text),
               "rows, columns and layers are whole numbers, counted from 0",
               "expected a coordinate, not %s", value_quoted(job, field.text, field.length));
    }
    return (int32_t)value;
}

static const char *name_of(Job *job, const Board *board, Square square) {
    return board_contains(board, square)
               ? board_square_name(job, board, square)
               : text_format(job, "[%" PRId32 ", %" PRId32 "]", square.row, square.column);
}

/* The lowest step that is not written exactly once, given that those below `step` are. */
static const char *fault_of_step(Job *job, const Board *board, const Numbering *numbering,
                                 int64_t step) {
    const Numbered *first = NULL;
    for (size_t i = 0; i < numbering->count; i++) {
        const Numbered *item = &numbering->items[i];
        if (item->number == step && first != NULL) {
            return text_format(job, "step %" PRId64 " is written twice, on %s and on %s", step,
                               name_of(job, board, first->square),
                               name_of(job, board, item->square));
        }
        first = item->number == step ? item : first;
    }
    return text_format(job, "step %" PRId64 " is missing", step);
}

Answer answer_of_numbering(Job *job, const Board *board, const Numbering *numbering) {
    const size_t count = numbering->count;
    int64_t first = 1;
    for (size_t i = 0; i < count; i++) {
        first = numbering->items[i].number == 0 ? 0 : first;
    }
    Step *steps = NEW(job, Step, count);
    uint8_t *times = NEW(job, uint8_t, count);
    for (size_t i = 0; i < count; i++) {
        const uint64_t index = (uint64_t)(numbering->items[i].number - first);
        if (index < count) {
            steps[index].at = numbering->items[i].square;
            times[index] = times[index] == 0 ? 1 : 2;
        }
        job_spend(job, 1);
    }
    Answer answer = {.solution.steps = steps};
    while (answer.solution.step_count < count && times[answer.solution.step_count] == 1) {
        answer.solution.step_count++;
    }
    if (answer.solution.step_count < count) {
        answer.fault =
            fault_of_step(job, board, numbering, (int64_t)answer.solution.step_count + first);
    }
    memory_free(job, times);
    return answer;
}

Answer spec_read_answer(Job *job, const Puzzle *puzzle, const Source *source) {
    const char *first = source->text + strspn(source->text, " \t\n");
    if (*first == '\0' && puzzle_size(puzzle) > 0) {
        refuse(job, (Place){source, 1, 1}, "write a grid, or the JSON or CSV that `solve` gives",
               "the answer is empty");
    }
    if (*first == '{') {
        return answer_of_json(job, puzzle, source);
    }
    if (*first == '[') {
        refuse(job, source_place(source, first),
               "write a grid without brackets, or JSON such as {\"path\": [[0, 0], [1, 2]]}",
               "a bare list is not an answer: it could be a grid or a list of squares");
    }
    if (puzzle->kind == KIND_MODEL) {
        return answer_of_value_grid(job, &puzzle->model, source);
    }
    if (answer_is_table(job, source)) {
        return answer_of_table(job, puzzle, source);
    }
    return puzzle->kind == KIND_TOUR ? answer_of_steps(job, puzzle, source)
                                     : answer_of_labels(job, puzzle, source);
}
