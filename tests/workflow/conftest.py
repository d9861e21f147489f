from tests.nodes.bench import bench  # noqa: F401
