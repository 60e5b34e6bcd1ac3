from deepeval.metrics import PatternMatchMetric

names_the_order = PatternMatchMetric(pattern=r".*\bA-\d{4}\b.*")
