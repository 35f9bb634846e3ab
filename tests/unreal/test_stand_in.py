"""The other tests mean little unless the stand-in refuses what Unreal would."""

from __future__ import annotations

from exchange_case import ExchangeCase, assign


class StandIn(ExchangeCase):
    version = "5.5"

    def setUp(self) -> None:
        super().setUp()
        self.action = self.editor.add("/Game/IA_A", self.u.InputAction)

    def test_unknown_names_are_refused(self) -> None:
        self.assertFalse(hasattr(self.u, "InputTriggerRepeatedTap"))
        self.assertRaisesRegex(Exception, "Failed to find", assign, self.action, consumeInput=False)
        self.assertRaises(AttributeError, setattr, self.action, "consume_input", False)

    def test_wrong_types_are_refused(self) -> None:
        self.assertRaises(TypeError, assign, self.action, consume_input=1)
        self.assertRaises(TypeError, assign, self.action, value_type="AXIS2D")
        self.assertRaises(TypeError, assign, self.action, triggers=[self.inner(self.action, "InputModifierNegate")])
        self.assertRaises(TypeError, self.u.Key, "W")

    def test_a_wrong_outer_is_refused(self) -> None:
        context = self.editor.add("/Game/IMC_A", self.u.InputMappingContext)
        mapping = self.mapping(self.action, "W", triggers=[self.inner(self.action, "InputTriggerDown")])
        self.assertRaises(ValueError, self.set_mappings, context, [mapping])

    def test_a_modifier_inside_an_asset_cannot_be_edited(self) -> None:
        negate = self.u.new_object(self.u.InputModifierNegate)
        negate.set_editor_property("x", False)
        negate.rename("Mine", self.action)
        self.assertRaisesRegex(Exception, "cannot be edited on templates", negate.set_editor_property, "x", True)
        self.assertRaisesRegex(Exception, "already there", self.u.InputModifierNegate().rename, "Mine", self.action)

    def test_the_asset_library_refuses_during_play(self) -> None:
        self.editor.game.set_playing(True)
        self.assertFalse(self.u.EditorAssetLibrary.save_loaded_asset(self.action))
        self.assertEqual(self.editor.disk, {})

    def test_structs_and_arrays_are_copies_and_floats_have_32_bits(self) -> None:
        mapping = self.mapping(self.action, "W")
        assign(mapping.get_editor_property("key"), key_name="S")
        mapping.get_editor_property("triggers").append(None)
        self.assertEqual(str(mapping.get_editor_property("key").get_editor_property("key_name")), "W")
        self.assertEqual(mapping.get_editor_property("triggers"), [])
        pulse = self.inner(self.action, "InputTriggerPulse", interval=0.1)
        self.assertEqual(pulse.get_editor_property("interval"), 0.10000000149011612)
