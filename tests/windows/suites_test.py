"""The C++ tests, as built for Windows."""

from wine import BUILT, INSTALLED, WineTest, on_windows, wine


class Suites(WineTest):
    def passes(self, name):
        programs = on_windows(INSTALLED / "bin")
        output = self.succeeds(wine(BUILT / f"stirrup/bin/{name}.exe", "--gtest_brief=1", WINEPATH=programs, WINEQT_PLUGIN_PATH=programs))
        print(*(line for line in output.splitlines() if "PASSED" in line or "SKIPPED ]" in line), end=" ", flush=True)

    def test_the_core(self):
        self.passes("core_tests")

    def test_the_editors(self):
        self.passes("editor_tests")

    def test_a_virtual_pad(self):
        self.passes("pad_tests")
