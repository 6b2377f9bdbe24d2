/* Which monitor a window opens on. */
#pragma once

/* SDL's coordinate for the middle of that monitor, counted from 1. If there is none such, it says so and
 * gives the first. */
int monitor_middle(int monitor);
