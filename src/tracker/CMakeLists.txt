ood_module(tracker USES base PACKAGES libserialport)
