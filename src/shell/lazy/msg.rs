//! Every feature's messages in one enum, and the way from each to the state that it changes.

use game2048_rules::record::link::{GameLink, Link};

use super::{FeatureStates, panel::OpenPanel, screen::Screen};
use crate::{
    features::{
        aids::Aid,
        learn::{drill, lesson, puzzles},
        *,
    },
    game,
    reducer::Command,
    route::{Panel, Route},
    services::{
        Context, Event, FeatureEffect, Navigate, archive, confirm, notes, screenshot, sharing,
        solver,
    },
    shell::state::{Input, open_game_link},
};

#[derive(Clone, derive_more::From)]
pub(crate) enum FeatureMsg {
    Route(Route),
    Panel(Panel),
    Navigate(Navigate),
    Event(Event),
    #[from(skip)]
    OpenOwnPage,

    Archive(archive::Msg),
    Confirm(confirm::Confirm),
    Consent(confirm::Consent),
    Notebook(notes::Read),
    Sharing(sharing::Msg),
    Solver(solver::Msg),

    Aids(aids::Msg),
    Carried(friends::Carried),
    ChallengeLink(friends::LinkMsg),
    ChallengeResult(friends::ResultMsg),
    Coach(coach::Msg),
    Daily(daily::Msg),
    DailyLink(daily::LinkMsg),
    Deletion(history::DeletionMsg),
    Drill(drill::Msg),
    Files(files::Msg),
    FirstTile(milestones::FirstTile),
    History(history::Msg),
    Lesson(lesson::Msg),
    Progress(progress::Msg),
    Puzzles(puzzles::Msg),
    Review(review::Msg),
    ReviewOpened(review::Opened),
    Share(friends::ShareMsg),
    Solve(solve::Msg),
}

impl FeatureStates {
    pub(super) fn update(&mut self, msg: FeatureMsg, cx: &mut Context) {
        use FeatureMsg as M;
        let navigation = &mut self.navigation;
        match (msg, &mut navigation.screen, &mut navigation.panel) {
            (M::Route(route), ..) => navigation.go_to(route, cx),
            (M::Panel(panel), ..) => navigation.go_to_panel(panel, cx),
            (M::Navigate(destination), ..) => self.navigate(destination, cx),
            (M::Event(event), ..) => self.broadcast(&event, cx),
            (M::OpenOwnPage, ..) => cx.env.emit(FeatureEffect::OpenOwnPage),

            (M::Archive(msg), ..) => archive::update(msg, cx),
            (M::Confirm(question), ..) => navigation.present(OpenPanel::Confirm(question), cx),
            (M::Consent(_), _, Some(OpenPanel::Confirm(question))) => {
                cx.env.send(Navigate::ClosePanel);
                cx.env.send(question.on_consent.clone());
            }
            (M::Notebook(read), ..) => notes::take(read, cx),
            (M::Sharing(msg), ..) => {
                if let Some(text) = sharing::update(msg, cx.env) {
                    navigation.present(OpenPanel::Copy(text), cx);
                }
            }
            (M::Solver(msg), ..) => cx.solver.update(msg, cx.env),

            (M::Aids(msg), Screen::Game, _) => self.aids.update(msg, cx),
            (M::Carried(outcome), ..) => friends::resume_carried(outcome, cx),
            (M::ChallengeLink(msg), ..) => friends::update_link(msg, cx),
            (M::ChallengeResult(msg), Screen::ChallengeResult(result), _) => {
                result.update(msg, cx.env)
            }
            (M::Coach(msg), ..) => self.coach.update(msg),
            (M::Daily(msg), _, Some(OpenPanel::Daily(daily))) => daily.update(msg, cx),
            (M::DailyLink(msg), ..) => daily::update_link(msg, cx),
            (M::Deletion(msg), ..) => history::update_deletion(msg, cx),
            (M::Drill(msg), Screen::Drill(drill), _) => drill.update(msg, cx),
            (M::Files(msg), ..) => files::update(msg, cx),
            (M::FirstTile(tile), ..) => milestones::cheer(tile, cx),
            (M::History(msg), _, Some(OpenPanel::History(history))) => history.update(msg, cx),
            (M::Lesson(msg), Screen::Lesson(lesson), _) => lesson.update(msg, cx),
            (M::Progress(msg), ..) => self.progress.update(msg, cx),
            (M::Puzzles(msg), Screen::Puzzles(puzzles), _) => puzzles.update(msg, cx),
            (M::Review(msg), Screen::Review(viewer), _) => viewer.update(msg, cx),
            (M::ReviewOpened(game), Screen::Opening(opening), _) => {
                if let Some(viewer) = opening.update(game, cx) {
                    navigation.replace(Screen::Review(viewer.into()), cx);
                }
            }
            (M::Share(msg), _, Some(OpenPanel::Share(share))) => share.update(msg, cx),
            (M::Solve(msg), Screen::Solve(solve), _) => solve.update(msg, cx),

            // A timer or an answer has come for a screen or a panel that has closed.
            (
                M::Consent(_) | M::Aids(_) | M::ChallengeResult(_) | M::Drill(_) | M::History(_),
                ..,
            )
            | (
                M::Lesson(_) | M::Puzzles(_) | M::Review(_) | M::ReviewOpened(_) | M::Share(_),
                ..,
            )
            | (M::Solve(_) | M::Daily(_), ..) => {}
        }
    }

    /// Carries out what a button or a key of the first screen asks for.
    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Menu => cx.env.send(Panel::Menu),
            Command::ShowKeys => cx.env.send(Panel::Help),
            Command::Hint => cx.env.send(aids::Msg::Use(Aid::Hint)),
            Command::StopHinting => cx.env.send(aids::Msg::AlwaysHint(false)),
            Command::Autoplay => cx.env.send(aids::Msg::Use(Aid::Autoplay)),
            Command::AutoplayAtFullSpeed => cx.env.send(aids::Msg::AutoplayAtFullSpeed),
            Command::Review => cx.env.send(Route::Review {
                game: cx.play.game().key(),
                at: None,
            }),
            Command::Daily => cx.env.send(Panel::Daily),
            Command::TodaysGame => cx.env.send(daily::LinkMsg::OpenToday),
            Command::DailyResult(day) => self
                .navigation
                .present(OpenPanel::Daily(daily::Daily::of(day, cx.env)), cx),
            Command::SharePicture => friends::picture(cx.play.game()).send(cx.env),
            Command::SendItBack => friends::whole_game(cx.play.game()).send(cx.env),
            Command::Export => files::export(cx.env),
            Command::Import => cx.env.send(Panel::Files),
        }
    }

    pub(super) fn broadcast(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Game(game::Event::PositionChanged) = event {
            cx.solver.prepare_for(cx.play, cx.env);
        }
        self.navigation.on_event(event, cx);
        self.aids
            .on_event(event, self.navigation.is_game_shown(), cx);
        self.coach.on_event(event, cx);
        self.milestones.on_event(event, cx);
        files::on_event(event, cx);
        progress::on_event(event, cx);
    }

    fn navigate(&mut self, destination: Navigate, cx: &mut Context) {
        match destination {
            Navigate::Back => self.navigation.go_back(cx),
            Navigate::ClosePanel => self.navigation.panel = None,
            Navigate::Link(link) => open_link(*link, cx),
            Navigate::Text(text) => files::open_text(&text, cx.env),
            Navigate::Position(text) => self.solve(solve::Msg::Paste(text), cx),
            Navigate::Picture(file) => {
                self.solve(solve::Msg::Picture(screenshot::Source::File(file)), cx)
            }
            Navigate::Challenge(rival, claim) => {
                friends::start_challenge(rival, claim, cx.play, cx.env)
            }
            Navigate::Replay(game) => {
                cx.env.notices.clear();
                self.navigation
                    .enter(Screen::Review(review::Viewer::replay(game).into()), cx);
            }
            Navigate::Step(step) => learn::take_step(step, cx),
        }
    }

    pub(super) fn take_input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Back => self.navigate(Navigate::Back, cx),
            Input::ClosePanel => self.navigate(Navigate::ClosePanel, cx),
            Input::Interrupt => self.broadcast(&Event::Interrupted, cx),
            Input::Paste(_) | Input::Files(_) if cx.play.overrides.hides_menu => {}
            Input::Paste(text) => match self
                .navigation
                .screen
                .model()
                .and_then(|screen| screen.paste(&text))
            {
                Some(action) => cx.env.send(action),
                None => files::open_text(&text, cx.env),
            },
            Input::Files(files) => files::open_files(files, cx.env),
        }
    }

    fn solve(&mut self, msg: solve::Msg, cx: &mut Context) {
        self.navigation.panel = None;
        if !matches!(self.navigation.screen, Screen::Solve(_)) {
            self.navigation.go_to(Route::SolveLast, cx);
        }
        cx.env.send(msg);
    }
}

fn open_link(link: Link, cx: &mut Context) {
    match link {
        Link::Game(GameLink {
            board: Some(board),
            odds,
            analysis: true,
            ..
        }) => cx.env.send(Route::analysis(board, odds)),
        Link::Game(link) => open_game_link(&link, cx.play, cx.env),
        Link::Challenge(rival, claim) => friends::open_challenge(rival.into(), claim, cx),
        Link::Reply(duel) => friends::open_reply(duel, cx.env),
        Link::Daily(date) => daily::open_link(&date, cx),
        Link::Carry(record, sealed) => friends::open_carry(record, &sealed, cx),
        Link::Replay(..) => files::open_link(Ok(link), cx.env),
    }
}
