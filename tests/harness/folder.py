"""A workflow folder that a test writes."""

from textwrap import dedent


class Folder:
    def __init__(self, folder, name):
        self.folder = folder
        self.name = name

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"))

    def define(self, yaml, **modules):
        """workflow.yaml without its first line, and Python files by their module names."""
        self.write("workflow.yaml", f"workflow: {self.name}\n{dedent(yaml).lstrip()}")
        for module, code in modules.items():
            self.write(f"{module}.py", code)
