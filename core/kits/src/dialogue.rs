//! A conversation's graph, and the player's place in it.

use std::collections::BTreeMap;

use footlight_model::Model;
use serde::Deserialize;

/// Something that is said, and what can be said back.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Model)]
#[serde(deny_unknown_fields)]
pub struct Node {
    /// The words, or the name of their message.
    pub text: String,
    /// In the order that they are offered.
    pub answers: Vec<Answer>,
}

/// One way on from a [`Node`].
#[derive(Clone, Debug, PartialEq, Deserialize, Model)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// The words, or the name of their message.
    pub text: String,
    /// The node that it leads to. Without one, it ends the conversation.
    pub next: Option<String>,
}

/// A conversation in progress, in which every answer leads somewhere. Documents can read the current `node`.
///
/// ```
/// let mut talk: footlight_kits::Dialogue = serde_json::from_str(r#"{"start": "gate", "nodes": {
///     "gate": {"text": "Who is there?", "answers": [{"text": "A friend.", "next": "yard"}, {"text": "Nobody."}]},
///     "yard": {"text": "Come in.", "answers": [{"text": "Thank you."}]}
/// }}"#)?;
/// assert!(talk.answer(0).is_some_and(|answer| answer.next.is_some()));
/// assert_eq!(talk.node().text, "Come in.");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize, Model)]
#[serde(try_from = "Graph")]
pub struct Dialogue {
    node: Node,
    #[model(skip)]
    place: String,
    #[model(skip)]
    graph: Graph,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Graph {
    start: String,
    nodes: BTreeMap<String, Node>,
}

/// Why some nodes make no conversation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GraphError {
    /// The start, or an answer, names a node that is not there.
    #[error("there is no node `{0}`")]
    Missing(String),
    /// The player could never leave this node.
    #[error("the node `{0}` has no answer; one without `next` ends the conversation")]
    DeadEnd(String),
}

impl TryFrom<Graph> for Dialogue {
    type Error = GraphError;

    fn try_from(Graph { start, nodes }: Graph) -> Result<Self, GraphError> {
        Self::new(start, nodes)
    }
}

impl Dialogue {
    /// One that is at the node called `start`.
    pub fn new(start: String, nodes: BTreeMap<String, Node>) -> Result<Self, GraphError> {
        let targets = nodes.values().flat_map(|node| &node.answers).filter_map(|answer| answer.next.as_ref());
        if let Some(missing) = targets.chain([&start]).find(|name| !nodes.contains_key(*name)) {
            return Err(GraphError::Missing(missing.clone()));
        }
        if let Some((name, _)) = nodes.iter().find(|(_, node)| node.answers.is_empty()) {
            return Err(GraphError::DeadEnd(name.clone()));
        }
        let mut dialogue = Self { node: Node::default(), place: String::new(), graph: Graph { start, nodes } };
        dialogue.go_to(None);
        Ok(dialogue)
    }

    /// The current node.
    pub fn node(&self) -> &Node {
        &self.node
    }

    /// Its name.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// Gives one of its answers, if it has that many. After an ending, the conversation is at its start again.
    pub fn answer(&mut self, index: usize) -> Option<Answer> {
        let answer = self.node.answers.get(index)?.clone();
        self.go_to(answer.next.as_ref());
        Some(answer)
    }

    fn go_to(&mut self, name: Option<&String>) {
        self.place.clone_from(name.unwrap_or(&self.graph.start));
        self.node = self.graph.nodes.get(&self.place).cloned().unwrap_or_default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(answers: &str) -> Result<Dialogue, String> {
        let text = format!(r#"{{"start": "a", "nodes": {{"a": {{"text": "Well?", "answers": [{answers}]}}}}}}"#);
        serde_json::from_str(&text).map_err(|error| error.to_string())
    }

    #[test]
    fn a_graph_that_could_strand_the_player_is_refused() {
        assert!(parse(r#"{"text": "On", "next": "b"}"#).unwrap_err().starts_with("there is no node `b`"));
        assert!(parse("").unwrap_err().starts_with("the node `a` has no answer"));
    }

    #[test]
    fn an_answer_that_is_not_offered_does_nothing() {
        let mut dialogue = parse(r#"{"text": "Goodbye"}"#).unwrap();
        assert_eq!(dialogue.answer(1), None);
        assert_eq!((dialogue.answer(0).unwrap().next, dialogue.place()), (None, "a"));
    }
}
