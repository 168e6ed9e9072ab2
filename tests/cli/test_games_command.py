def test_games_reports_each_game_and_its_fault(cli, tmp_path):
    path = tmp_path / "club.pdn"
    path.write_text('[Black "Ann"]\n1. 11-15 23-18 8-11 1-0\n\n1. 11-15\n11-15 *\n\n1. 32-28 19-23 *')
    run = cli("games", path, "--json", "--output", tmp_path / "tidy.pdn")
    sound, faulty, foreign = run.records
    assert sound == {
        "tags": {"Black": "Ann"},
        "fen": "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12",
        "moves": ["11-15", "23-18", "8-11"],
        "result": "1-0",
        "error": None,
    }
    assert faulty["moves"] == ["11-15"] and faulty["error"].startswith("line 5: 11-15 is illegal")
    assert foreign["fen"] is None and "international" in foreign["error"]
    assert run.status == 1 and f"{path}:5: " in run.err
    tidy = (tmp_path / "tidy.pdn").read_text()
    assert '[GameType "21"]' in tidy and "1. 11-15\n11-15 *" in tidy and "32-28" in tidy


def test_games_prints_for_people(cli, tmp_path):
    (tmp_path / "a.pdn").write_text('[Black "Ann"] [White "Bo\x1b"] 11-15 *')
    run = cli("games", tmp_path / "a.pdn")
    assert run.status == 0 and "Ann v Bo" in run.out and "\x1b" not in run.out
    assert cli("games", tmp_path / "missing.pdn").status == 1
