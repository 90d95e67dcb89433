//! The conversation and the chat box.

use footlight_scenes::{Models, Scene};

use super::{at, focus, replay, state};

fn place(models: &Models) -> &str {
    models.dialogue.talk.as_ref().unwrap().place()
}

fn chat(models: &Models) -> Vec<&str> {
    models.dialogue.chat.lines.items().skip(1).map(|said| &*said.text).collect()
}

#[test]
fn by_mouse_and_keys_markup_in_the_chat_stays_text_and_fires_no_shortcut() {
    let mut game = replay("dialogue-mouse");
    assert!((45..=47).contains(&state(&mut game, "typing").dialogue.line.shown().len()));
    assert!(!game.shows("#answer-1") && game.shows("#caret"));
    let sent = state(&mut game, "sent");
    assert_eq!((place(sent), sent.dialogue.line.is_done(), chat(sent)), ("foes", false, vec!["<b>1</b> {{ 2 }}"]));
    assert_eq!(chat(state(&mut game, "answered"))[1], "chat-reply-1");
    assert_eq!((game.find("#log .own").text.as_str(), &*focus(&mut game)), ("You <b>1</b> {{ 2 }}", "draft"));
    assert_eq!(game.play_to("ended").app().scene(), Scene::Hud);
}

#[test]
fn by_pad_answers_are_chosen_and_a_line_is_typed() {
    let mut game = replay("dialogue-pad");
    let keepers = state(&mut game, "keepers");
    assert_eq!((place(keepers), keepers.dialogue.line.is_done()), ("keepers", false));
    assert_eq!(chat(state(&mut game, "answered")), ["qw", "chat-reply-1"]);
    assert_eq!(game.play_to("ended").app().scene(), Scene::Hud);
}

#[test]
fn answers_wait_for_the_line_and_a_reply_takes_its_time() {
    let mut game = at(Scene::Dialogue);
    assert_eq!(place(game.key("Digit1").app().models()), "greeting");
    game.click("#draft").type_text("Hello").key("Enter");
    assert_eq!([1.15, 0.05].map(|seconds| chat(game.wait(seconds).app().models()).len()), [1, 2]);
}
