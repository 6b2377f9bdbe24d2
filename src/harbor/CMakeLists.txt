ood_module(harbor USES base PACKAGES jansson LIBRARIES tcd)
