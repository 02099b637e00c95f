// The calls by which a person plays.
#include "games/duel/web/module/answers.hpp"
#include "games/duel/web/module/calls.hpp"

namespace recre::duel {
namespace {

Json settled(const Call& call, Objection objection = std::nullopt) {
  call.module.follow();
  return orNull(objection);
}

Json recruitSorcerer(const Call& call) {
  return settled(call, call.session().play(Recruit{choiceOf<Figure>(call.args.at("sorcerer"), figureIds)}));
}

Json liftCurtain(const Call& call) {
  call.session().liftCurtain();
  return settled(call);
}

Json playNextRound(const Call& call) { return settled(call, call.session().play(NextRound{})); }

Json activatePiece(const Call& call) {
  return settled(call, call.session().activate(static_cast<PieceId>(call.integer("piece", 0, UINT8_MAX))));
}

Json activateNextPiece(const Call& call) {
  call.session().activateNext();
  return settled(call);
}

Json takeTool(const Call& call) {
  const auto tool = choiceOf<Tool>(call.args.at("kind"), toolIds);
  return settled(call, call.session().take(tool, tool == Tool::Card ? call.integer("slot", 0, maxHand) : 0));
}

// The table stays as it is, so the revision does too.
Json pointAtCell(const Call& call) {
  Session& session = call.session();
  const auto cell = call.cellOrNull();
  session.pointed = cell;
  session.isPointedByKeys = call.flag("isCursor");
  call.module.highlights = session.highlights();
  return cell ? readingAnswer(session, call.show().shown(), *cell) : Json();
}

Json chooseCell(const Call& call) { return settled(call, call.session().choose(call.cell())); }

Json chooseThreshold(const Call& call) {
  return settled(call, call.session().setThreshold(call.args.at("threshold").get<int>()));
}

Json undoStep(const Call& call) {
  const bool hadStep = call.session().stepBack();
  call.module.follow();
  return hadStep;
}

Json putToolDown(const Call& call) {
  call.session().putDown();
  return settled(call);
}

Json hideReach(const Call& call) {
  if (call.module.session) call.session().forgetReach();
  return settled(call);
}

Json endTurn(const Call& call) { return settled(call, call.session().play(Decision{EndTurn{}})); }
Json takeWalkBack(const Call& call) { return settled(call, call.session().takeBack()); }

Json hurryShow(const Call& call) {
  call.show().hurry();
  return nullptr;
}

Json skipShow(const Call& call) {
  call.show().skip();
  call.module.frame(0, false);
  return nullptr;
}

}  // namespace

Calls turnCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"pointAt", pointAtCell},
      {"recruit", recruitSorcerer},
      {"liftCurtain", liftCurtain},
      {"nextRound", playNextRound},
      {"activate", activatePiece},
      {"activateNext", activateNextPiece},
      {"take", takeTool},
      {"choose", chooseCell},
      {"setThreshold", chooseThreshold},
      {"stepBack", undoStep},
      {"putDown", putToolDown},
      {"hideReach", hideReach},
      {"endTurn", endTurn},
      {"takeBack", takeWalkBack},
      {"hurry", hurryShow},
      {"skip", skipShow},
  });
  return calls;
}

}  // namespace recre::duel
