foreach(name pdu reckoning dis loss nmea outputs joining)
    ood_test(${name} SOURCES loopback.c USES net sim)
endforeach()
ood_test(relay SOURCES loopback.c USES net SERIAL)
