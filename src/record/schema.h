/* The run file's tables. Readers of a later format must still open this one. */
#pragma once

#include "ood/base/path.h"

/* SQLite gives names such as ":memory:" and "file:x" meanings of their own, but not after "./". */
static inline struct path plain_file_name(const char *path)
{
    return path_join(".", path);
}

/* "OOD1" */
#define RUN_APPLICATION_ID 0x4F4F4431

#define RUN_TABLES                                                                                           \
    "CREATE TABLE run (scenario TEXT, trainee TEXT, trial INTEGER, condition TEXT, started_utc TEXT,"        \
    " program_version TEXT, outcome TEXT, ticks_per_second INTEGER);"                                        \
    "CREATE TABLE documents (name TEXT PRIMARY KEY, text TEXT);"                                             \
    "CREATE TABLE states (tick INTEGER PRIMARY KEY, x_yd REAL, y_yd REAL, heading_deg REAL, speed_kn REAL,"  \
    " rudder_deg REAL, depth_ft REAL, aground INTEGER, segment INTEGER, in_channel INTEGER,"                 \
    " deviation_yd REAL, head_yaw_deg REAL, head_pitch_deg REAL, head_roll_deg REAL, head_right_ft REAL,"    \
    " head_forward_ft REAL, head_up_ft REAL, view TEXT);"                                                    \
    "CREATE TABLE inputs (seq INTEGER PRIMARY KEY, tick INTEGER, ended_tick INTEGER, source TEXT,"           \
    " words TEXT);"                                                                                          \
    "CREATE TABLE events (seq INTEGER PRIMARY KEY, tick INTEGER, kind TEXT, speaker TEXT, text TEXT);"       \
    "CREATE TABLE utterances (seq INTEGER PRIMARY KEY, tick INTEGER, words TEXT, accepted INTEGER,"          \
    " reason TEXT, delay_s REAL, rate_hz INTEGER, audio BLOB);"

#define RUN_LABEL_COLUMNS "scenario, trainee, trial, condition, started_utc, program_version, outcome"
#define STATE_COLUMNS                                                                                        \
    "tick, x_yd, y_yd, heading_deg, speed_kn, rudder_deg, depth_ft, aground, segment, in_channel,"           \
    " deviation_yd, head_yaw_deg, head_pitch_deg, head_roll_deg, head_right_ft, head_forward_ft,"            \
    " head_up_ft, view"
#define INPUT_COLUMNS "tick, ended_tick, source, words"
#define EVENT_COLUMNS "tick, kind, speaker, text"
#define HEARD_COLUMNS "tick, words, accepted, reason, delay_s"

#define SCENARIO_DOCUMENT "scenario.ini"
#define BOAT_DOCUMENT "boat.ini"
