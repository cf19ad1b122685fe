def test_a_save_with_no_csrf_cookie_at_all_gives_the_text_back(editor, mines):
    editor.client.handler.enforce_csrf_checks = True
    page = editor.open_game(mines)
    del editor.client.cookies["csrftoken"]
    back = editor.submit(page, design_document="A day's writing")
    assert (back.text("#id_design_document"), mines.history.count()) == ("A day's writing", 1)
    editor.submit(back)
    mines.refresh_from_db()
    assert mines.design_document == "A day's writing"
