foreach(name pdu reckoning dis loss nmea)
    ood_test(${name} SOURCES loopback.c USES net sim)
endforeach()
