ood_module(debrief USES base harbor orders sim scenario chart record PACKAGES cairo)
