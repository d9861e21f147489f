"""The one place that reads users' data files: tickets, labelled examples, articles and word lists."""
