use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::dm::TablePlace;
use crate::dm::table::EncounterTable;
use crate::random::seeded;

const CLEAN: &str = "Roll,Name,Number\n1-3,Marsh hag,1\n4,\"Eel, giant\",2d4\n5-8,Sénéchal,1d6+1\n";

fn table(text: &str) -> EncounterTable {
    EncounterTable::import(text).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    for text in [
        "The fens, by night;;\r\n;;\r\nD8;CREATURE;No. Appearing\r\n1-3;Marsh hag;1\r\n4;Eel, giant;2-8\r\n;;\r\n5-8;Sénéchal;1d6+1\r\nRoll twice in fog;;\r\n",
        "01–03\tMarsh hag\t1.0\t\n04\tEel, giant\t2–8\t\n05–08\tSénéchal\t1D6 + 1",
        "# Fens\n\n| **d8** | Who | Qty |\n|:--|---|--:|\n| 1-3 | Marsh hag | 1 |\n| 4 | Eel, giant | 2d4 |\n| 5-8 | Sénéchal | 1d6+1 |",
        ",Number,Monster,Roll (1d8)\r,1d6+1,Sénéchal,5-8\r,1,Marsh\u{a0}hag ,1 - 3\r,2d4,\"Eel, giant\",4",
        "sep=;\n\"#\";\"Name\";\"Count\"\n\"1 to 3\";\"Marsh hag\";\"1\"\n\"4\";\"Eel, giant\";\"2d4\"\n\"5-8\";\"Sénéchal\";\"1d6+1\"",
    ] {
        assert_eq!(table(text), table(CLEAN), "{text}");
    }
}

#[test]
fn a_list_copied_from_a_book_gives_its_rolls_numbers_and_names() {
    let clean = table("d100,Name,Number\n1-25,goblins,1d4+1\n26-100,\"An ogre, asleep\"");
    assert_eq!(table("d100 Encounter\n01–25 1d4 + 1 goblins\n26–00. An ogre, asleep"), clean);
    assert_eq!(table("1,Orc,2d4 (6d10),7 (2d6)"), table("1,Orc,2d4,7"));
}

#[test]
fn the_die_follows_from_the_rolls_or_the_heading() {
    for (text, die) in [
        ("01-95,Rat\n96-00,Cat", "1d100"),
        ("1.,Ghoul\n2-6,Orc\n7-12,Rat", "1d12"),
        ("Level,2\nMade,3/1/2026\nd4,Name,Damage\n1-4,Bear,3/3/6", "1d4"),
        ("2-7,Rat\n8-12,Cat", "2d6"),
        ("0-4,Rat\n5-9,Cat", "1d10-1"),
        ("1d4+1,Name\n2-5,Rat", "1d4+1"),
    ] {
        assert_eq!(table(text).die().to_string(), die);
    }
}

#[test]
fn further_columns_fill_the_card_and_unknown_ones_join_the_notes() {
    let row = table("Roll,Name,HP,AC,Dmg,Morale,Notes,Intelligent\n1,Ogre,4d8+1,5 [14],1d10,10,Hungry,Yes")
        .rows()[0]
        .clone();
    let texts = [row.hit_points.map(|dice| dice.to_string()), row.armour_class, row.damage, row.notes];
    assert_eq!(
        (texts.map(Option::unwrap), row.intelligent),
        (["4d8+1", "5 [14]", "1d10", "Morale: 10; Hungry"].map(String::from), true)
    );
}

#[test]
fn a_doubtful_table_is_refused_with_its_row() {
    for (text, words) in [
        ("Roll,Name\n\n1-2,Rat\n4,Cat", "row 4: there is a gap before it, with no row for a roll of 3"),
        ("1-3,Rat\n3-6,Cat", "row 2: its roll of 3-6 overlaps row 1"),
        ("d8,Name\n1-6,Rat", "row 2: there is a gap after it, with no row for a roll of 7-8"),
        ("d4,Name\n1-6,Rat", "row 2: 1d4 cannot roll 6"),
        ("3-5,Rat\n6-10,Cat", "row 1: there is no row for a roll of 1"),
        ("Roll,Name\n2-Jan,Rat\n3,Cat", "row 2: \"2-Jan\" is a date"),
        ("01.02.2026;Rat\n3;Cat", "row 1: \"01.02.2026\" is a date"),
        ("1,Rat,8-Feb", "row 1: \"8-Feb\" is a date"),
        ("1,Rat,lots", "row 1: \"lots\" is not a roll"),
        ("1,Rat,100d100", "row 1: at most 1000 can appear"),
        ("Roll,Name\n1,Rat\n2,", "row 3: it has no name"),
        ("Roll,Name\n1,Eel, giant", "row 2: \"giant\" is in no column"),
        ("Roll,Name\n1,Rat\nRoll,Name\n1,Cat", "row 3: a second table"),
        ("1\tRat\t2\t1\t9\t1\t\"Halt\n2\tCat", "row 1: a cell opens a quote"),
        ("d8,Description\n1-6,Rat", "no row for a roll of 7-8"),
        ("Wurf,Gegner,TP\n1,Ork,30", "row 1: these columns are not known"),
        ("d6,Level,Foe\n1-6,7,Orc", "row 1: it is not clear which column holds the names"),
        ("1,7,2,1,9,1,Orc", "row 1: it has no name"),
        ("Weight,Monster\n2,Orc\n1,Dragon", "row 1: it is not clear which column holds the rolls"),
        ("1-2\tA merchant and\nfour knights\n3\tRat", "row 2: \"four knights\" is not a roll"),
        ("1-3,Goblin\n,Dragon", "row 2: it has no roll"),
        ("1d8+1d12,Monster\n2-20,Orc", "row 1: \"1d8+1d12\" is not dice"),
        ("Rat\nCat", "no rows were found"),
    ] {
        let error = EncounterTable::import(text).unwrap_err();
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn an_area_comes_before_a_level_and_a_level_before_the_rest() {
    let places = [
        (TablePlace::AnyLevel, "Rat"),
        (TablePlace::Level(2), "Bat"),
        (TablePlace::Area("Crypt".into()), "Ghost"),
    ];
    let tables = places.map(|(place, name)| (place, Arc::new(table(&format!("1,{name}"))))).to_vec();
    let meets = |settings: &[CampaignSetting]| {
        let evening = settings
            .iter()
            .cloned()
            .fold(Evening::of(CampaignStart { tables: tables.clone(), ..plan("bx", "9", 0) }), Evening::sets);
        evening.advances("30d").campaign().cards().first().map(|card| card.encounter.name.clone())
    };
    assert_eq!(meets(&[]).unwrap(), "Rat");
    assert_eq!(meets(&[CampaignSetting::Level(2)]).unwrap(), "Bat");
    assert_eq!(
        meets(&[CampaignSetting::Level(0), CampaignSetting::Area(Some("Crypt".into()))]).unwrap(),
        "Ghost"
    );
    assert_eq!(meets(&[CampaignSetting::Level(0)]), None);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_or_covers_its_die(text in "(Roll|Name|2d6|d4x3|#|Rat|0|00|1|2|1-4|2-12|1000|99999|3-Jan|é|[,;|\t\"\n -]){0,24}") {
        match EncounterTable::import(&text) {
            Ok(table) => prop_assert!(table.rows().len() <= table.die().range().count()),
            Err(error) => prop_assert!(error.to_string().contains("row"), "{}", error),
        }
    }
}

#[test]
fn dice_that_are_not_one_kind_summed_are_refused_as_such() {
    for heading in ["d66", "d12 + d8", "1d12+1d8"] {
        let error = EncounterTable::import(&format!("{heading},Name\n11-20,Rat")).unwrap_err().to_string();
        assert!(error.contains("is not dice that can be rolled here"), "{error}");
    }
}
