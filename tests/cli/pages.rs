//! A class's pages, in a browser.

use serde_json::json;

use crate::browser::Browser;
use crate::support::{Place, has, python_running, text_of};

const PHONE: [u32; 2] = [390, 667];
const LAPTOP: [u32; 2] = [1280, 720];

/// Its only wrong write is its last, on a board of 10x10.
const LATE_MISTAKE: &str = "
def updateBoard(board, click):
    rows, cols, waiting, writes = len(board), len(board[0]), [click], 0
    if board[click[0]][click[1]] == 'M':
        board[click[0]][click[1]] = 'X'
    while waiting:
        r, c = waiting.pop()
        if board[r][c] == 'E':
            near = [(i, j) for i in range(max(r - 1, 0), min(r + 2, rows)) for j in range(max(c - 1, 0), min(c + 2, cols))]
            mines = sum(board[i][j] == 'M' for i, j in near)
            board[r][c] = str(mines or 'B')
            writes += 1
            waiting += [] if mines else near
    if writes == 100 and rows == cols:
        board[9][9] = '7'  # a_remark_without_any_space_that_is_far_too_long_for_the_screen_of_a_phone
    return board
";

/// Defines `shows`, which tells whether all of an element can be seen from side to side, and `fits`, for both ways.
const MEASURES: &str = "
    const box = (element) => element.getBoundingClientRect();
    const clips = (outer, element) => getComputedStyle(outer).overflowX != 'visible' && box(element).right > box(outer).right + 1;
    const outers = (element) => element.parentElement ? [element.parentElement, ...outers(element.parentElement)] : [];
    const shows = (element) => box(element).width > 0 && box(element).right <= innerWidth
        && element.scrollWidth <= element.clientWidth + 1 && !outers(element).some((outer) => clips(outer, element));
    const fits = (element) => shows(element) && box(element).top >= -1 && box(element).bottom <= innerHeight;
";

const OWNERS: &str =
    "$$('.row').filter((row) => row.checkVisibility()).map((row) => row.dataset.owner.normalize())";

fn choose(browser: &mut Browser, control: &str, value: &str) {
    browser.value(&format!(
        "const control = $('[name={control}]'); control.value = '{value}';
         control.dispatchEvent(new Event('input', {{ bubbles: true }}))"
    ));
}

#[test]
fn the_pages_of_a_class_work_in_a_browser() {
    let Some(mut browser) = has(&["python"]).then(Browser::start).flatten() else { return };
    let (place, right) = (Place::new(), text_of("conformance/python/border.py"));
    place
        .write("class/ann/a.py", python_running("pass"))
        .write("class/bob/mines.py", LATE_MISTAKE)
        .write("class/bob/border.py", &right)
        .write("class/dee.pdf", "%PDF")
        .write("class/Zoe\u{308}/a.py", &right);
    let flags = ["--max-side=10", "--explain", "--html=class.html", "--feedback=pages"];
    place.run(&[&["check", "--each", "class"], &flags[..]].concat()).exits(1);

    rows_are_counted_sorted_and_found(&mut browser, &place);
    feedback_speaks_to_its_student(&mut browser, &place);
    for (screen, theme) in [(PHONE, "dark"), (LAPTOP, "light")] {
        browser.set_screen(screen, theme);
        for page in ["class.html", "pages/bob.html"] {
            browser.open(&place.path(page));
            nothing_is_cut_off(&mut browser);
            a_long_trace_reaches_its_wrong_write(&mut browser);
            let red = |property| format!("getComputedStyle($('section')).{property}.match(/\\d+/)[0]");
            assert_eq!(
                browser.value(&format!("{} - {} > 150", red("color"), red("backgroundColor"))),
                theme == "dark"
            );
        }
    }
}

fn rows_are_counted_sorted_and_found(browser: &mut Browser, place: &Place) {
    let page = place.path("class.html");
    browser.open(&page);
    assert_eq!(browser.value("$('h1').textContent"), "1 of 4 submissions passed");
    assert_eq!(browser.value("$$('.unjudged').length"), 0);

    let by_score = json!(["Zoë", "bob", "ann", "dee.pdf"]);
    assert_ne!(browser.value(OWNERS), by_score);
    choose(browser, "sort", "score");
    assert_eq!(browser.value(OWNERS), by_score);
    choose(browser, "group", "diagnosis");
    assert_eq!(browser.value(OWNERS), by_score);

    for typed in ["zoë", "Zoe\u{308}", "zoe"] {
        choose(browser, "search", typed);
        assert_eq!(browser.value(OWNERS), json!(["Zoë"]));
    }
    browser.open(&place.path("pages/ann.html"));
    browser.go_back_to(&page);
    assert_eq!(browser.value("[$('[name=search]').value, $('[name=sort]').value]"), json!(["zoe", "score"]));
    assert_eq!(browser.value(OWNERS), json!(["Zoë"]));

    choose(browser, "group", "language");
    browser.value("$('header a').click()");
    assert_eq!(browser.value("$(':target .row').checkVisibility()"), true);
}

fn feedback_speaks_to_its_student(browser: &mut Browser, place: &Place) {
    let mut text_of = |page: &str| {
        browser.open(&place.path(page));
        browser.value("document.body.innerText").as_str().unwrap().to_owned()
    };
    let text = text_of("pages/bob.html");
    for part in
        ["Score: 90 of 100", "What went wrong", "What to try", "mines.py", "border.py", "Score: 100 of 100"]
    {
        assert!(text.contains(part), "no {part} in {text}");
    }
    assert!(
        ["LeetCode's test box", "submission", "ann", "class/"].iter().all(|part| !text.contains(part)),
        "{text}"
    );
    assert!(text_of("pages/dee.pdf.html").contains("Not scored yet"));
}

fn nothing_is_cut_off(browser: &mut Browser) {
    browser.value(
        "$$('details').forEach((row) => { row.open = true; row.style.contentVisibility = 'visible'; })",
    );
    for part in ["td.off", ".patch", ".patch span", ".credits", ".credits td", "html"] {
        assert_eq!(
            browser.value(&format!("{MEASURES} $$('{part}').length > 0 && $$('{part}').every(shows)")),
            true,
            "{part}"
        );
    }
}

fn a_long_trace_reaches_its_wrong_write(browser: &mut Browser) {
    let state = format!(
        "{MEASURES} const [line, source] = [$('.current'), $('.source')];
         const is_line_shown = box(line).top >= box(source).top && box(line).bottom <= box(source).bottom;
         [$('.steps output').value.split(',')[0], line.dataset.line, $$('.step .off').length,
          is_line_shown && [$('.steps'), source, $('.step .board')].every(fits)]"
    );
    browser.value("$('.trace').scrollIntoView()");
    assert_eq!(browser.value(&state), json!(["101 of 101", "15", 1, true]));
    browser.value("$('[name=sort]')?.dispatchEvent(new Event('input', { bubbles: true }))");
    browser.value("$('.trace').scrollIntoView()");
    assert_eq!(browser.value(&state), json!(["101 of 101", "15", 1, true]));
    browser.value("$('[name=back]').click()");
    assert_eq!(browser.value(&state), json!(["100 of 101", "11", 0, true]));
}
