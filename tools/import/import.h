/* An import in progress. Each step adds files, as text; nothing touches the disk until all of them stand. */
#pragma once

#include <stdio.h>

#include "ood/harbor/harbor.h"
#include "ood/sim/boat.h"

struct waypoint {
    struct vec2 position;
    int number;  /* In the user's file, from 1 */
    bool ranged; /* The leg that starts here is on a range line */
    bool fitted; /* It is on a range line or the middle of a dredged channel, and must keep that line */
};

struct waypoints {
    struct waypoint *points;
    size_t count;
};

/* Things of one kind that the harbor leaves out or simplifies. */
struct tally {
    char what[160];
    size_t count;
};

struct import {
    char title[128];
    char sources[320]; /* The cells, with their editions */
    struct boat boat;
    double speed_kn;
    double radius_yd; /* Of her turns */
    double tide_ft;   /* That the user counts on */
    struct projection projection;
    struct waypoints route;
    struct box area; /* That the harbor covers */
    struct harbor_files files;
    struct harbor *harbor; /* As the files stood when last parsed */
    struct why damage;     /* Found in a cell while it was being read; empty if none */
    struct tally *tallies;
    size_t tally_count;
    char **warnings;
    size_t warning_count;
};

void import_free(struct import *import);

/* Parses the files as they now stand. */
enum status import_parse(struct import *import, struct why *why);

void import_tally(struct import *import, const char *what);

/* Printed now, and kept for the harbor's notice. */
void import_warn(struct import *import, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* As "32.67354,-117.23029". */
struct place_text {
    char text[40];
};

struct place_text import_place(const struct import *import, struct vec2 position);

struct line route_leg(const struct waypoints *route, size_t leg);

/* As the user would count it in the file, even once the route is reversed. */
int route_leg_number(const struct waypoints *route, size_t leg);

double route_distance_yd(const struct waypoints *route, struct vec2 position);

/* Text being written. It must stay where it is until it is finished. */
struct draft {
    FILE *out;
    char *text;
    size_t size;
};

void draft_begin(struct draft *draft);

/* The caller frees the text. */
char *draft_finish(struct draft *draft);

/* Takes the text over, as that file of the harbor. */
void import_keep(struct import *import, enum harbor_file file, char *text);
