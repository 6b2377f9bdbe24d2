foreach(name pdu reckoning dis nmea)
    ood_test(${name} SOURCES loopback.c USES net)
endforeach()
