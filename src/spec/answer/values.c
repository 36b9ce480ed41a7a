/* The answer to a model: the `values` of our JSON, our CSV, or a grid of every value in order. */
#include "spec/answer/csv.h"
#include "spec/answer/scanner.h"
#include "spec/names.h"
#include "spec/source.h"
#include "spec/value.h"

#include <string.h>

typedef struct {
    Job *job;
    const Model *model;
    int64_t *values;
    bool *is_known;
    const char *fault;
} Sheet;

static Sheet sheet_new(Job *job, const Model *model) {
    return (Sheet){job, model, NEW(job, int64_t, model->variable_count),
                   NEW(job, bool, model->variable_count), NULL};
}

static void enter(Sheet *sheet, uint32_t variable, int64_t value) {
    if (sheet->is_known[variable] && sheet->fault == NULL) {
        sheet->fault = text_format(sheet->job, "%s has two values",
                                   model_variable_name(sheet->job, sheet->model, variable));
    }
    sheet->values[variable] = value;
    sheet->is_known[variable] = true;
}

static Answer answer_on(Sheet *sheet) {
    for (uint32_t variable = 0; variable < sheet->model->variable_count && sheet->fault == NULL;
         variable++) {
        if (!sheet->is_known[variable]) {
            sheet->fault = text_format(sheet->job, "%s has no value",
                                       model_variable_name(sheet->job, sheet->model, variable));
        }
    }
    return (Answer){
        .solution = {.values = sheet->values, .value_count = sheet->model->variable_count},
        .fault = sheet->fault};
}

static bool to_value(Job *job, Field field, int64_t *value) {
    const char *const word = text_copy(job, field.text, field.length);
    *value = text_same_word(word, "true");
    const bool is_value = *value || text_same_word(word, "false") || text_to_integer(word, value);
    memory_free(job, (void *)word);
    return is_value;
}

static void read_nested(Scanner *scanner, Sheet *sheet, const Array *array, uint32_t axis,
                        uint32_t first, uint32_t count) {
    if (axis == array->dimension_count) {
        const Field word = scanner_word(scanner, "a number");
        int64_t value;
        if (!to_value(scanner->job, word, &value)) {
            scanner->at = word.text;
            scanner_refuse(scanner, "a whole number");
        }
        enter(sheet, first, value);
        return;
    }
    const uint32_t stride = count / MAX(array->sizes[axis], 1);
    uint32_t place = 0;
    for (bool more = scanner_begin(scanner, '[', ']'); more;
         more = scanner_go_on(scanner, ']'), place++) {
        if (place < array->sizes[axis]) {
            read_nested(scanner, sheet, array, axis + 1, first + place * stride, stride);
        } else {
            sheet->fault = sheet->fault != NULL
                               ? sheet->fault
                               : text_format(sheet->job, "%s has too many values", array->name);
            scanner_skip(scanner);
        }
    }
}

Answer answer_of_values(Scanner *scanner, const Model *model) {
    Job *const job = scanner->job;
    Sheet sheet = sheet_new(job, model);
    Names names = {.keeps_case = true};
    for (uint32_t i = 0; i < model->array_count; i++) {
        names_put(job, &names, model->arrays[i].name, i);
    }
    for (bool more = scanner_begin(scanner, '{', '}'); more; more = scanner_go_on(scanner, '}')) {
        const char *const name = scanner_key(scanner);
        const size_t index = names_find(&names, name);
        if (index == NAME_UNKNOWN) {
            sheet.fault = sheet.fault != NULL
                              ? sheet.fault
                              : text_format(job, "the model has no variable '%.40s'", name);
            scanner_skip(scanner);
        } else {
            read_nested(scanner, &sheet, &model->arrays[index], 0, model->arrays[index].first,
                        model->arrays[index].count);
        }
    }
    return answer_on(&sheet);
}

static int64_t value_in(Job *job, const Source *source, Field field) {
    int64_t value;
    if (!to_value(job, field, &value)) {
        refuse(job, source_place(source, field.text),
               "write the values in order, with 1 and 0 for a bool, or give the JSON or CSV that "
               "`solve` writes",
               "%s is not a whole number", value_quoted(job, field.text, field.length));
    }
    return value;
}

static Answer answer_of_csv(Job *job, const Model *model, Csv *csv) {
    static const char HINT[] =
        "write the header variable,value and then lines such as \"x[1, 2]\",5";
    csv_require(csv, VALUE, HINT);
    Sheet sheet = sheet_new(job, model);
    Names names = {.keeps_case = true};
    for (uint32_t variable = 0; variable < model->variable_count; variable++) {
        names_put(job, &names, model_variable_name(job, model, variable), variable);
        job_spend(job, 50);
    }
    while (csv_next(csv)) {
        const size_t variable = names_find(&names, csv_text(csv, VARIABLE));
        if (variable == NAME_UNKNOWN) {
            refuse(job, source_place(csv->source, csv_field(csv, VARIABLE).text), HINT,
                   "the model has no such variable");
        }
        enter(&sheet, (uint32_t)variable, value_in(job, csv->source, csv_field(csv, VALUE)));
        job_spend(job, 20);
    }
    return answer_on(&sheet);
}

Answer answer_of_value_grid(Job *job, const Model *model, const Source *source) {
    static const char SEPARATORS[] = " \t\n,;";
    Csv csv = csv_of(job, source);
    if (csv_has(&csv, VARIABLE)) {
        return answer_of_csv(job, model, &csv);
    }
    const char *const first = source->text + strspn(source->text, SEPARATORS);
    size_t words = 0, characters = 0;
    for (const char *at = first; *at != '\0'; at += strspn(at, SEPARATORS), words++) {
        characters += strcspn(at, SEPARATORS);
        at += strcspn(at, SEPARATORS);
    }
    const bool is_packed = words < characters && characters == model->variable_count;
    Sheet sheet = sheet_new(job, model);
    uint32_t count = 0;
    for (const char *at = first; *at != '\0' && count <= model->variable_count;
         at += strspn(at, SEPARATORS), count++) {
        const Field field = {at, is_packed ? 1 : strcspn(at, SEPARATORS)};
        const int64_t value = value_in(job, source, field);
        if (count < model->variable_count) {
            enter(&sheet, count, value);
        }
        at += field.length;
        job_spend(job, 10);
    }
    if (count != model->variable_count) {
        sheet.fault = text_format(job, "the answer has %s, but the model has %s",
                                  text_counted(job, words, "value"),
                                  text_counted(job, model->variable_count, "variable"));
    }
    return answer_on(&sheet);
}
