ood_module(base PACKAGES inih LIBRARIES m Threads::Threads)
