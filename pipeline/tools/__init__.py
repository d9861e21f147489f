"""Call a tool once. Whether to call it again is the node's decision."""
