/* A questionnaire taken before a run waits in the user's data folder for that run to start. */
#pragma once

/* Moves the trainee's into the run file, if one is waiting. */
void survey_claim(const char *trainee, const char *run_path);
