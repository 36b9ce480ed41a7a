/* The table of `compare`. */
#include "output/text/report.h"
#include "puzzle/describe.h"

enum { ENGINE, ENCODING, STATUS, COUNT, TIME, VARIABLES, CLAUSES, NODES, STATES, REMARK, COLUMNS };

static const char *const HEADINGS[COLUMNS] = {"engine", "encoding",  "verdict", "count",
                                              "time",   "variables", "clauses", "nodes",
                                              "states", "remark"};

static void fill_row(Job *job, TableCell *row, const Run *run, bool counts) {
    row[ENGINE].words = run->engine;
    row[ENCODING].words = encoding_word(job, run);
    row[STATUS] = (TableCell){status_word(run), status_ink(run)};
    row[COUNT].words = counts && run->has_count ? natural_text(job, run->count) : NULL;
    row[TIME].words = run->is_skipped ? NULL : ink_duration(job, run->seconds);
    row[REMARK] = (TableCell){run->remark, INK_FAINT};
    for (uint32_t i = 0; i < run->stats.count; i++) {
        for (size_t column = VARIABLES; column < REMARK; column++) {
            if (strcmp(run->stats.items[i].name, HEADINGS[column]) == 0) {
                row[column].words = text_number(job, run->stats.items[i].value);
            }
        }
    }
}

static void report_table(Out *out, const Comparison *comparison) {
    TableCell *const cells = NEW(out->job, TableCell, (comparison->run_count + 1) * COLUMNS);
    Alignment alignments[COLUMNS];
    for (size_t column = 0; column < COLUMNS; column++) {
        cells[column].words = HEADINGS[column];
        alignments[column] = column >= COUNT && column < REMARK ? ALIGN_RIGHT : ALIGN_LEFT;
    }
    for (size_t i = 0; i < comparison->run_count; i++) {
        fill_row(out->job, &cells[(i + 1) * COLUMNS], &comparison->runs[i], comparison->counts);
    }
    ink_table(out, cells, comparison->run_count + 1, alignments, COLUMNS);
}

void report_comparison(Out *out, const Result *result) {
    Job *const job = out->job;
    const Comparison *const comparison = &result->comparison;
    out_char(out, '\n');
    report_table(out, comparison);
    out_char(out, '\n');
    if (comparison->counts) {
        report_line(out, INK_FAINT, "Convention:", describe_convention(result->puzzle));
    }
    const char *const finding =
        comparison->counts ? natural_text(job, result->run.count) : status_word(&result->run);
    switch (result->verdict) {
    case PK_YES:
        report_line(out, INK_GOOD, "The engines agree:",
                    text_format(job, "%s%s.", finding,
                                comparison->checked_expectation ? ", as the file expects" : ""));
        break;
    case PK_NO:
        report_line(out, INK_BAD, "Not as expected:",
                    text_format(job, "%s, but %s.", finding, comparison->unmet));
        break;
    case PK_UNKNOWN:
        report_line(out, INK_UNSURE, "Unknown:", "too few engines finished to compare them.");
        break;
    case PK_CONFLICT:
        report_line(out, INK_BAD, "The engines disagree.",
                    "This is a bug in puzzlekit; please report it with the puzzle.");
        break;
    }
}
