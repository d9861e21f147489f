"""The one place that reads users' data files: tickets, labelled examples, cases, articles and word lists."""
