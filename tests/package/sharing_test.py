"""Workbooks against another program's reading and writing of them, and the shared page against an HTML parser."""

import datetime
import json
import subprocess
import sys
import tempfile
import unittest
import zipfile
from html.parser import HTMLParser
from pathlib import Path

import openpyxl

STIRRUP = sys.argv.pop(1)
ODD_TEXTS = ["=1+1", "@me", "-left", "<b>&amp;</b>", "007", "1e5", "_x0041_", "two\nlines", " padded ", "(fallback)", "跳 é"]
ROWS = [["name", "direction", "load", "wounded", "transitionTime"],
        ["Roll", "left", "0 to <25", True, 0.15], ["Drop", "left", ">= 25", False, 1.125], ["Step", "right", None, None, 0.3]]


class Cells(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.rows, self.is_in_cell = set(), [], False
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.is_in_cell = tag == "td"
        if tag == "tr":
            self.rows.append([])
        elif tag == "td":
            self.rows[-1].append("")

    def handle_endtag(self, tag):
        self.is_in_cell = False

    def handle_data(self, data):
        if self.is_in_cell:
            self.rows[-1][-1] += data


class Sharing(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.place = Path(folder.name)
        self.stirrup("new", "game", "--template", "duel")

    def stirrup(self, *arguments, status=0):
        done = subprocess.run([STIRRUP, *arguments], cwd=self.place, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def add_odd_table(self):
        rows = [{"name": f"Row{index}", "when": {"load": {"from": index, "below": index + 1}}, "note": text}
                for index, text in enumerate(ODD_TEXTS)]
        table = {"type": "conditionTable", "version": 1, "description": "<script>alert(1)</script>",
                 "inputs": [{"name": "load", "kind": "number", "source": "toggle"}], "rows": rows, "fallback": {"note": "x"}}
        (self.place / "game/tables").mkdir(exist_ok=True)
        (self.place / "game/tables/DT_Odd.json").write_text(json.dumps(table))
        self.stirrup("format", "game")

    def table(self, name, project="game"):
        return json.loads((self.place / project / "tables" / f"{name}.json").read_text())

    def workbook(self, name, change=lambda book: None):
        book = openpyxl.Workbook()
        for row in ROWS:
            book.active.append(row)
        change(book)
        book.save(self.place / f"{name}.xlsx")
        return f"{name}.xlsx"

    def test_text_stays_text_in_a_workbook_and_comes_back_whole(self):
        self.add_odd_table()
        self.stirrup("export", "game", "--to", "xlsx", "--out", "out")
        book = openpyxl.load_workbook(self.place / "out/DT_Odd.xlsx")
        cells = {cell.value: cell.data_type for row in book.active for cell in row}
        self.assertNotIn("f", cells.values())
        self.assertEqual(book.active["A1"].number_format, "@")
        for text in ["=1+1", "007", "1e5", "two\nlines", "跳 é"]:
            self.assertEqual(cells[text], "s")
        self.stirrup("import", "out/DT_Odd.xlsx", "other")
        self.assertEqual(self.table("DT_Odd", "other"), self.table("DT_Odd"))

    def test_an_export_does_not_replace_a_workbook_that_was_edited(self):
        self.add_odd_table()
        export = ["export", "game", "--to", "xlsx", "--table", "DT_Odd", "--out", "DT_Odd.xlsx"]
        self.stirrup(*export)
        book = openpyxl.load_workbook(self.place / "DT_Odd.xlsx")
        book.active["A6"] = "Renamed"
        book.save(self.place / "DT_Odd.xlsx")
        self.assertIn("has been changed", self.stirrup(*export, status=1))

    def test_a_workbook_as_people_make_it_reads_as_its_csv(self):
        lines = (",".join("" if cell is None else str(cell) for cell in row) for row in ROWS)
        (self.place / "DT_Plain.csv").write_text("\n".join(lines))
        self.stirrup("import", "DT_Plain.csv", "game")

        def dress(book):
            book.active.merge_cells("B2:B3")
            book.active["E2"] = 0.1 + 0.05
            book.active["Z900"].fill = openpyxl.styles.PatternFill("solid", fgColor="FF0000")
            book.create_sheet("Notes", 0).append(["Ask about the roll"])
            book.copy_worksheet(book["Sheet"]).sheet_state = "hidden"

        self.assertIn('only the sheet "Sheet"', self.stirrup("import", self.workbook("DT_Dressed", dress), "game"))
        self.assertEqual(self.table("DT_Dressed"), self.table("DT_Plain"))
        self.assertEqual(self.table("DT_Plain")["inputs"][1]["min"], 0)

    def test_a_percentage_reads_as_it_is_shown(self):
        def add_note(book):
            book.active["F1"], book.active["F2"] = "note", 0.5
            book.active["F2"].number_format = "0.0%"

        self.stirrup("import", self.workbook("DT_Share", add_note), "game")
        self.assertEqual(self.table("DT_Share")["rows"][0]["note"], "50%")

    def test_a_workbook_that_is_unclear_or_damaged_names_the_cause(self):
        twice = self.workbook("DT_Twice", lambda book: book.copy_worksheet(book.active))
        self.assertIn("both hold a table", self.stirrup("import", twice, "game", status=1))
        formula = self.workbook("DT_Formula", lambda book: book.active.cell(2, 5, "=1/4"))
        self.assertIn("cell E2", self.stirrup("import", formula, "game", status=1))
        dated = self.workbook("DT_Dated", lambda book: book.active.cell(2, 5, datetime.date(2026, 1, 5)))
        self.assertIn("2026-01-05", self.stirrup("import", dated, "game", status=1))
        far = self.workbook("DT_Far", lambda book: book.active.cell(900_000, 1, "x"))
        self.assertIn("100,000 rows", self.stirrup("import", far, "game", status=1))

        whole = (self.place / self.workbook("DT_Bad")).read_bytes()
        inside = zipfile.ZipFile(self.place / "DT_Bad.xlsx").getinfo("xl/worksheets/sheet1.xml").header_offset + 120
        for damaged in [whole[: len(whole) // 2], whole[:inside] + b"????" + whole[inside + 4 :]]:
            (self.place / "DT_Bad.xlsx").write_bytes(damaged)
            self.assertIn("damaged", self.stirrup("import", "DT_Bad.xlsx", "game", status=1))
        self.assertFalse((self.place / "game/tables/DT_Bad.json").exists())

    def test_the_page_has_the_projects_figures_and_its_text_as_text(self):
        self.add_odd_table()
        self.stirrup("export", "game", "--to", "html", "--out", "page.html")
        page = Cells((self.place / "page.html").read_text())
        self.assertFalse(page.tags & {"script", "b"})
        self.assertLessEqual(set(ODD_TEXTS), {cell for row in page.rows for cell in row})
        by_name = {row[0]: row[1:] for row in page.rows if row}
        height = json.loads(self.stirrup("feel", "game"))["jump.height"]
        self.assertAlmostEqual(float(by_name["Jump: Height"][0].removesuffix(" cm")), height, delta=0.05)
        self.assertEqual(by_name["Parry"][0], "Q")
        startup, active, recovery, _, in_all = by_name["GA_Light"]
        self.assertEqual(int(startup) + int(active) + int(recovery), int(in_all))


if __name__ == "__main__":
    unittest.main()
