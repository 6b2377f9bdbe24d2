/* A cell of the importer's route. GPX goes through GDAL's parser, and rows through base's. */
#include <string.h>

#include "fuzz.h"
#include "ood/base/memory.h"
#include "route/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = memory_checked(strndup((const char *)bytes, size));
    double degrees;
    struct why why;
    for (enum axis axis = AXIS_LATITUDE; axis <= AXIS_LONGITUDE; axis++)
        if (read_coordinate(text, axis, &degrees, &why) == STATUS_OK)
            REQUIRE(fabs(degrees) <= 180.0);
    free(text);
    return 0;
}
