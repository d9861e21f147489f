"""The port on Apache Kafka. The consumer groups only spread the work: safety rests on transactions alone."""
