#include "ood/tracker/fastrak.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    HEADER_BYTES = 3,
    FIELD_BYTES = 7,
    FIELD_COUNT = 6,
    POINT_COLUMN = 4,
};

/* Fields touch when a value is -100 or less, so they are cut by column. Blanks may follow the sign. */
static bool read_field(const char field[FIELD_BYTES], double *out_value)
{
    int hundredths = 0;
    int sign = 0;
    bool in_digits = false;
    for (int i = 0; i < FIELD_BYTES; i++) {
        const bool before_digits = !in_digits && i < POINT_COLUMN;
        if (i == POINT_COLUMN) {
            if (field[i] != '.')
                return false;
        } else if (isdigit((unsigned char)field[i])) {
            hundredths = 10 * hundredths + (field[i] - '0');
            in_digits = true;
        } else if (before_digits && sign == 0 && (field[i] == '-' || field[i] == '+')) {
            sign = field[i] == '-' ? -1 : 1;
        } else if (!before_digits || field[i] != ' ') {
            return false;
        }
    }
    *out_value = (sign < 0 ? -hundredths : hundredths) / 100.0;
    return true;
}

/* The third byte is a space, or a letter for the latest self-test error, with which the unit still measures.
 */
static bool read_record(const char record[FASTRAK_RECORD_BYTES], struct reading *out_reading)
{
    if (record[0] != '0' || record[1] != '1' || (record[2] != ' ' && !isalpha((unsigned char)record[2])) ||
        record[FASTRAK_RECORD_BYTES - 2] != '\r')
        return false;
    double values[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++)
        if (!read_field(record + HEADER_BYTES + i * FIELD_BYTES, &values[i]))
            return false;
    if (fabs(values[3]) > 180.0 || fabs(values[4]) > 90.0 || fabs(values[5]) > 180.0)
        return false;
    *out_reading = (struct reading){{values[0], values[1], values[2]}, values[3], values[4], values[5]};
    return true;
}

bool fastrak_take_byte(struct fastrak_stream *stream, char byte, struct reading *out_reading)
{
    if (stream->count == FASTRAK_RECORD_BYTES)
        memmove(stream->bytes, stream->bytes + 1, --stream->count);
    stream->bytes[stream->count++] = byte;
    return byte == '\n' && stream->count == FASTRAK_RECORD_BYTES && read_record(stream->bytes, out_reading);
}
