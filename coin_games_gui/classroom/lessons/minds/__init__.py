"""Can it read minds? An experiment with a control group, judged by shuffling the labels."""
