"""The DataTables, their header and its lookup."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from exchange_case import SOURCE, TABLES, ExchangeCase
from stand_in.rows import Header

INCLUDES = ("CoreMinimal", "Engine/DataTable", "Kismet/BlueprintFunctionLibrary", "UObject/SoftObjectPtr")
LOOKUP = """{{
    UDataTable table;
    std::vector<{row}> rows(read<int>());
    for ({row}& item : rows) {{ {read_row} table.rows.push_back(&item); }}
    for (int left = read<int>(); left > 0; --left) {{
        {vector} item; {read_vector}
        const {row}* found = {lookup}(table, item);
        {row} copy; bool isMirrored = false;
        if ({for_blueprints}(&table, item, copy, isMirrored) != (found != nullptr)) return 2;
        if (found && copy.Order != found->Order) return 3;
        std::cout << (found ? found->Order : -1) << '\\n';
    }}
}}"""
PROGRAM = """#include "StirrupRows.h"
#include <iostream>
#include <map>
template <class T> T read() {{ T value{{}}; std::cin >> value; return value; }}
int main() {{ {} return std::cin ? 0 : 1; }}
"""


def _reading(header: Header, struct: str, rows: list[dict[str, str]]) -> tuple[str, str]:
    """The code that reads a struct's numbers, flags and enums, and the input for it."""
    code = {}
    for name, kind in header.structs[struct].items():
        if kind in header.enums:
            pairs = ", ".join(f'{{"{value}", {kind}::{value}}}' for value in header.enums[kind])
            code[name] = f"std::map<std::string, {kind}>{{{pairs}}}.at(read<std::string>())"
        elif kind in ("bool", "double", "int32", "int64"):
            code[name] = 'read<std::string>() == "True"' if kind == "bool" else f"read<{kind}>()"
    cells = " ".join(row[name] for row in rows for name in code)
    return " ".join(f"item.{name} = {value};" for name, value in code.items()), f"{len(rows)} {cells}\n"


class Tables(ExchangeCase):
    def rows(self, name: str) -> Any:
        return self.editor.disk[TABLES + name]["rows"]

    def run_test_vectors(self) -> dict[str, set[int]]:
        """Compiles the header and checks each vector. Gives the orders of each table's rows that have won."""
        header = Header((self.out / "StirrupRows.h").read_text(encoding="utf-8"))
        blocks, given, expected = "", "", {}
        for file in sorted((self.out / "TestVectors").iterdir()):
            row, vector = f"F{file.stem}", "F" + re.sub("Row$", "TestVector", file.stem)
            (table,) = (self.out / "Tables").glob(f"{file.stem}.*")
            parse = header.parse_json if table.suffix == ".json" else header.parse
            rows = parse(row, table.read_text(encoding="utf-8"))
            vectors = list(header.parse(vector, file.read_text(encoding="utf-8")).values())
            # Backwards, since a DataTable promises no order.
            read_row, row_cells = _reading(header, row, list(rows.values())[::-1])
            read_vector, vector_cells = _reading(header, vector, vectors)
            stem = re.sub("Row$", "", file.stem)
            calls = {"lookup": f"Find{file.stem}", "for_blueprints": f"U{stem}Library::LookUp{stem}"}
            blocks += LOOKUP.format(row=row, vector=vector, read_row=read_row, read_vector=read_vector, **calls)
            given += row_cells + vector_cells
            expected[file.stem] = [int(one["ExpectedOrder"]) for one in vectors]

        engine = self.folder / "engine"
        for name in (f"{stem}.h" for stem in (*INCLUDES, "StirrupRows.generated")):
            (engine / name).parent.mkdir(parents=True, exist_ok=True)
            (engine / name).write_text('#include "engine_types.hpp"\n')
        (engine / "main.cpp").write_text(PROGRAM.format(blocks))
        folders = [f"-I{folder}" for folder in (engine, self.out, Path(__file__).parent / "stand_in")]
        flags = ["-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Werror", *folders]
        subprocess.run([os.environ.get("CXX", "c++"), *flags, "main.cpp", "-o", "lookup"], cwd=engine, check=True)
        answers = subprocess.run([engine / "lookup"], input=given, text=True, capture_output=True, check=True).stdout
        self.assertTrue(list(map(int, answers.split())) == sum(expected.values(), []), "a lookup gave another row")
        return {name: set(orders) for name, orders in expected.items()}

    def test_the_lookup_of_the_sample_chooses_the_rows_that_stirrup_does(self) -> None:
        shutil.copytree(SOURCE / "samples" / "frontier", self.project)
        self.export()
        winners = self.run_test_vectors()
        self.assertLessEqual(set(range(len(self.read("DT_Dismount")["rows"]))), winners["StirrupDtDismountRow"])
        self.assertEqual(winners["StirrupDtLandingRow"], set(range(len(self.read("DT_Landing")["rows"]))))

    def test_a_row_has_masks_ranges_a_soft_path_and_its_order(self) -> None:
        self.write("AM_Land", type="montage", enginePath="/Game/Anims/AM_Fall", sections=[{"name": "Hard"}])
        self.write(
            "DT_Land",
            type="conditionTable",
            inputs=[
                {"name": "ground", "kind": "enum", "values": ["flat", "slope", "stairs"]},
                {"name": "hurt", "kind": "bool"},
                {"name": "speed", "kind": "number"},
            ],
            outputs=[{"name": "noise", "kind": "enum", "values": ["quiet", "very loud"]}],
            rows=[
                {
                    "name": "Hard",
                    "when": {"ground": ["flat", "stairs"], "hurt": True, "speed": {"from": 1e-7}},
                    "montage": "AM_Land",
                    "section": "Hard",
                    "outputs": {"noise": "very loud"},
                }
            ],
            fallback={"controlReturnTime": 1.5},
        )
        self.export()
        self.assertEqual(
            (self.out / "Tables/StirrupDtLandRow.csv").read_text().splitlines(),
            [
                "---,Order,Label,bIsFallback,Montage,Section,TransitionTime,bHasControlReturnTime,ControlReturnTime,"
                "Note,GroundMask,HurtMask,SpeedFrom,SpeedBelow,bHasNoise,Noise",
                'Hard,"0","Hard","False","/Game/Anims/AM_Fall.AM_Fall","Hard","0.2","False","0",'
                '"","5","2","0.0000001","10000000000","True","VeryLoud"',
                'Fallback,"1","Fallback","True","","None","0.2","True","1.5",'
                '"","7","3","-10000000000","10000000000","False","Quiet"',
            ],
        )

    def test_awkward_names_and_sizes_compile_and_look_up(self) -> None:
        values = ["true", "NULL", "PI", "a b", "a_b", "2nd", 'x"); */', "слева", "справа", "class", "?"]
        columns = ["order", "Given", "FString", "a-b", "a b!", "ERROR", "../x", "скорость", "expected order"]
        inputs: list[Any] = [{"name": name, "kind": "enum", "values": values} for name in columns]
        inputs += [{"name": "IN", "kind": "number", "min": -5, "max": 5}]
        inputs += [{"name": "wide", "kind": "enum", "values": [f"v{i}" for i in range(63)]}]
        labels = ['say "hi", twice', "None", "same", "SAME", "../up", "line\nbreak", "ряд", "=1+1", "Fallback"]
        rows: list[Any] = [
            {"name": label, "when": {column: values[i + 1]}, "note": label}
            for i, (label, column) in enumerate(zip(labels, columns))
        ]
        rows.append({"when": {"IN": {"from": 5}, "wide": "v62"}})
        outputs = [{"name": name, "kind": "text"} for name in ("label", "Matches", "double")]
        self.write("DT 'a'", type="conditionTable", inputs=inputs, outputs=outputs, rows=rows, fallback={})
        self.write("DT_a", type="conditionTable", rows=[{"name": "Always"}])
        self.write("weapon", type="conditionTable", inputs=[{"name": "x", "kind": "bool"}])
        self.apply()
        self.assertEqual([row["Note"] for row in self.rows("DT__a_").values()][:-2], labels)
        winners = self.run_test_vectors()
        self.assertEqual(sorted(winners.values(), key=len)[-1], set(range(len(rows) + 1)))
        self.assertIn({-1}, winners.values())

    def test_an_enum_too_wide_for_a_mask_leaves_its_table_out(self) -> None:
        wide = {"name": "wide", "kind": "enum", "values": [f"v{i}" for i in range(64)]}
        self.write("DT_Wide", type="conditionTable", inputs=[wide], fallback={})
        self.assertRegex(self.export(), "DT_Wide.*warning: the table is left out")
        self.assertEqual(json.loads((self.out / "stirrup_data.json").read_bytes())["tables"], [])

    def test_rows_of_assets_have_defaults_nested_records_lists_and_references(self) -> None:
        self.write("AM_Gun", type="montage", blendOutTime=0.5, sections=[{"name": "Fire", "end": 2}])
        self.write("Rifle", type="weapon", damage=12.5, reloadMontage="AM_Gun")
        self.write("Hero", type="character", pawn="floating", aimCamera={"lag": 0.5})
        self.write("IMC_Ride", type="mappingContext")
        self.write("Horse", type="mount", context="IMC_Ride", size=[200, 80, 150])
        self.write("AD", type="airDrop", slotCount=1, contents=['a "b"'], supplies=[{"name": 'a "b"', "ammo": 3}])
        self.apply()
        for table, row, cells in (
            ("MontageSections", "AM_Gun_Fire", {"Label": "Fire", "bHasEnd": "True", "End": "2", "BlendOutTime": "0.5"}),
            ("Weapons", "Rifle", {"Damage": "12.5", "MaxAmmo": "25", "bAutomatic": "True", "bHasReserveAmmo": "False"}),
            ("Weapons", "Rifle", {"ReloadMontage": "/Game/Stirrup/Animation/AM_Gun.AM_Gun", "FirstPersonMontage": ""}),
            ("Characters", "Hero", {"Pawn": "Floating", "AimCameraLag": "0.5", "AimCameraFieldOfView": "65"}),
            ("Mounts", "Horse", {"Context": "/Game/Stirrup/Input/IMC_Ride.IMC_Ride", "Size": "(X=200,Y=80,Z=150)"}),
            ("AirDrops", "AD", {"Contents": r'("a \"b\"")', "SlotOffsets": ""}),
        ):
            self.assertEqual({name: self.rows(f"DT_{table}")[row][name] for name in cells}, cells)
        self.assertIn(r'((Label="a \"b\"",Weapon="",Ammo=3,', self.rows("DT_AirDrops")["AD"]["Supplies"])

    def test_text_like_a_formula_is_in_no_csv_and_arrives_exactly(self) -> None:
        supplies = [{"name": 'a "b"', "ammo": 3}]
        self.write("AD", type="airDrop", contents=['a "b"'], supplies=supplies, directionBias=[-0.5, 1e-7])
        self.apply()
        from_csv = self.rows("DT_AirDrops")["AD"]
        for text in ("=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "\t=1", "a;=1", "a\n=1", "＝1"):
            self.write("AD", description=text)
            self.apply()
            self.assertEqual([file.name for file in (self.out / "Tables").iterdir()], ["StirrupAirDropRow.json"])
            self.assertEqual(self.rows("DT_AirDrops")["AD"], {**from_csv, "Description": text})
        self.write("AD", description="-5")
        self.apply()
        self.assertEqual([file.name for file in (self.out / "Tables").iterdir()], ["StirrupAirDropRow.csv"])

    def test_a_table_is_refilled_unless_it_was_edited_in_unreal(self) -> None:
        self.write("Rifle", type="weapon")
        self.apply()
        self.write("Rifle", damage=20)
        self.apply("--dry-run")
        self.assertIn("Rifle.Damage: 10.000000 -> 20", self.log)
        self.apply()
        self.assertEqual(self.rows("DT_Weapons")["Rifle"]["Damage"], "20")
        self.editor.assets[f"{TABLES}DT_Weapons"].values["rows"]["Rifle"]["Description"] = "Tuned in the editor"
        with self.assertRaisesRegex(RuntimeError, f"conflict {TABLES}DT_Weapons"):
            self.apply()
        self.assertEqual(self.editor.saves, [])
        self.apply("--force", "DT_Weapons")
        self.assertEqual(self.rows("DT_Weapons")["Rifle"]["Description"], "")

    def test_a_renamed_table_with_a_new_column_keeps_its_asset_and_its_struct(self) -> None:
        self.write("DT_Old", type="conditionTable", rows=[{"name": "Always"}])
        self.apply()
        table = self.editor.assets[f"{TABLES}DT_Old"]
        self.rename("DT_Old", "DT_New")
        self.write("DT_New", inputs=[{"name": "wet", "kind": "bool"}])
        self.apply()
        self.assertEqual(self.editor.assets, {f"{TABLES}DT_New": table})
        self.assertEqual(self.rows("DT_New")["Always"]["WetMask"], "3")

    def test_a_game_with_no_code_gets_its_input_and_one_with_an_old_header_is_told(self) -> None:
        self.write("IA_Fire", type="inputAction")
        self.export()
        self.assertFalse((self.out / "StirrupRows.h").exists())
        self.write("Rifle", type="weapon")
        self.export()
        self.editor.run(self.out)
        self.assertIn("DataTables are left out", self.log)
        self.assertEqual(list(self.editor.disk), ["/Game/Stirrup/Input/IA_Fire"])
        self.apply()
        self.assertEqual(list(self.editor.header.structs), ["FStirrupWeaponRow"])
        self.write("Bess", type="mount")
        self.export()
        self.assertRaisesRegex(RuntimeError, "DT_Mounts", self.editor.run, self.out)
        self.assertIn("Build with the new StirrupRows.h", self.log)
        self.editor.run(self.out, "--skip-tables")
        self.assertEqual(self.log, "Stirrup: unchanged 1")

    def test_abilities_their_windows_and_loot_are_rows(self) -> None:
        shutil.copytree(SOURCE / "samples" / "duel", self.project)
        self.write("AD", type="airDrop", loot=[{"kind": "health", "weight": 3}])
        self.write("AM", type="montage", sections=[{"name": "S", "windows": [{"type": "hit", "damage": 7}]}])
        self.apply()
        self.run_test_vectors()
        cost = self.read("GA_Roll")["cost"]["stamina"]
        self.assertEqual(self.rows("DT_Abilities")["GA_Roll"]["Cost"], f'(("stamina",{cost}))')
        hits = self.rows("DT_HitWindows")
        self.assertEqual((hits["AM_S_1"]["OwnerSection"], hits["AM_S_1"]["Damage"]), ("S", "7"))
        self.assertIn("GA_Light", [row["OwnerAbility"] for row in hits.values()])
        self.assertEqual(self.rows("DT_Loot"), {"AD_health": {"AirDrop": "AD", "Kind": "health", "Weight": "3"}})
        self.assertNotIn("FStirrupWallRunWindowRow", self.editor.header.structs)
