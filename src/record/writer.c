#include "writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ood/base/memory.h"
#include "schema.h"
#include "stored_score.h"
#include "tables.h"

enum {
    BUSY_WAIT_MS = 500
};

struct writer {
    struct path path;
    sqlite3 *database;
    struct scorer *scorer; /* Of the states that have been committed */
    sqlite3_stmt *statements[ENTRY_KIND_COUNT];
};

static bool execute(const struct writer *writer, const char *sql)
{
    return sqlite3_exec(writer->database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool write_labels(const struct writer *writer, struct run_labels labels)
{
    labels.outcome = OUTCOME_UNDER_WAY;
    labels.verdict = VERDICT_NONE;
    labels.rms_yd = labels.track_rms_yd = NAN;
    return table_write_one(writer->database, &label_table, INSERT_SQL, &labels);
}

static bool write_document(const char *name, const char *text, void *context)
{
    const struct writer *writer = context;
    return table_write_one(writer->database, &document_table, INSERT_SQL, &(struct document_row){name, text});
}

/* The rollback journal, not WAL, so that the one file is the whole run. */
static bool begin_file(struct writer *writer, const struct run_labels *labels,
                       const struct exercise *exercise)
{
    g_autofree char *identity = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d;",
                                                RUN_APPLICATION_ID, RUN_FORMAT_VERSION);
    bool begun = sqlite3_open_v2(plain_file_name(writer->path.text).text, &writer->database,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) == SQLITE_OK &&
                 sqlite3_busy_timeout(writer->database, BUSY_WAIT_MS) == SQLITE_OK &&
                 execute(writer, "BEGIN EXCLUSIVE") && execute(writer, identity) &&
                 execute(writer, RUN_TABLES) && execute(writer, TEAM_TABLES) &&
                 write_labels(writer, *labels) &&
                 exercise_each_document(exercise, &exercise->scenario, write_document, writer) &&
                 execute(writer, "COMMIT");
    for (enum entry_kind kind = 0; begun && kind < ENTRY_KIND_COUNT; kind++) {
        const char *sql = kind == ENTRY_ENDING ? "UPDATE $table SET ($columns) = ($values)" : INSERT_SQL;
        writer->statements[kind] = table_prepare(writer->database, &entry_tables[kind], sql);
        begun = writer->statements[kind] != NULL;
    }
    return begun;
}

enum status writer_reserve(const char *path, struct why *why)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0 && errno == EEXIST)
        return why_bad_input(why, "%s already exists, and a run is never overwritten", path);
    if (file < 0) {
        const bool disk_failed = errno == ENOSPC || errno == EDQUOT || errno == EIO;
        why_set(why, "cannot make the run file %s: %s", path, strerror(errno));
        return disk_failed ? STATUS_FAILED : STATUS_BAD_INPUT;
    }
    close(file);
    return STATUS_OK;
}

enum status writer_create(const char *path, const struct run_labels *labels, const struct exercise *exercise,
                          struct writer **out_writer, struct why *why)
{
    struct writer *writer = memory_new(1, sizeof *writer);
    writer->path = path_format("%s", path);
    writer->scorer = scorer_new(exercise->harbor, exercise->scenario.direction, &exercise->boat);
    if (begin_file(writer, labels, exercise)) {
        *out_writer = writer;
        return STATUS_OK;
    }
    why_set(why, "cannot write %s: %s", path, sqlite3_errmsg(writer->database));
    writer_close(writer);
    unlink(path);
    return STATUS_FAILED;
}

static void score_sample(const void *sample, int64_t key, void *scorer)
{
    (void)key;
    scorer_add(scorer, &((const struct sample *)sample)->boat);
}

enum status writer_inherit(struct writer *writer, const char *parent_path, int64_t tick, struct why *why)
{
    TRY(run_file_inherit(writer->path.text, parent_path, tick, why));
    return table_each_stored_row(writer->database, &entry_tables[ENTRY_SAMPLE], score_sample, writer->scorer,
                                 why);
}

static bool write_entry(const struct writer *writer, struct entry entry, struct scorer *scorer)
{
    if (entry.kind == ENTRY_SAMPLE)
        scorer_add(scorer, &entry.sample.boat);
    if (!table_write(writer->statements[entry.kind], &entry_tables[entry.kind], &entry.sample))
        return false;
    if (entry.kind != ENTRY_ENDING)
        return true;
    AUTO(score) score = scorer_score(scorer);
    return stored_score_write(writer->database, &score);
}

enum write_result writer_commit(struct writer *writer, const struct entry *entries, size_t count,
                                struct why *why)
{
    struct scorer *scorer = scorer_copy(writer->scorer);
    bool written = execute(writer, "BEGIN EXCLUSIVE");
    for (size_t i = 0; written && i < count; i++)
        written = write_entry(writer, entries[i], scorer);
    if (written && execute(writer, "COMMIT")) {
        scorer_free(writer->scorer);
        writer->scorer = scorer;
        /* Rows are only added, so SQLite's cache would keep megabytes that are not read until the end. */
        sqlite3_db_release_memory(writer->database);
        if (entries[count - 1].kind == ENTRY_ENDING)
            stored_score_seal(writer->database);
        return WRITE_DONE;
    }
    scorer_free(scorer);
    const bool busy = sqlite3_errcode(writer->database) == SQLITE_BUSY;
    why_set(why, "cannot write %s: %s", writer->path.text, sqlite3_errmsg(writer->database));
    execute(writer, "ROLLBACK");
    return busy ? WRITE_BUSY : WRITE_FAILED;
}

void writer_close(struct writer *writer)
{
    for (size_t i = 0; i < ENTRY_KIND_COUNT; i++)
        sqlite3_finalize(writer->statements[i]);
    sqlite3_close(writer->database);
    scorer_free(writer->scorer);
    free(writer);
}
