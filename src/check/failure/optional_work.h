#pragma once

#include <new>

#include "base/interrupt.h"
#include "check/judging/ruling.h"
#include "check/ledger/session.h"

namespace upsolve::check {

/// Runs `work`, which only adds to a confirmed failure. False if the user stopped it or something
/// broke: the failure is still worth showing. A Restart passes through.
template <class Work>
bool attempt(Session& session, const Work& work) {
  try {
    throw_if_stopped(session.task);
    work();
    return true;
  } catch (const Interrupted&) {
    return false;
  } catch (const run::Cancelled&) {
    return false;
  } catch (const PartFailure& error) {
    session.ledger.append(entry::GaveUp{error.report(), error.input});
  } catch (const MessageError& error) {
    session.ledger.append(entry::GaveUp{error.report()});
  } catch (const std::bad_alloc&) {
    session.ledger.append(entry::GaveUp{msg("upsolve ran out of memory")});
  }
  return false;
}

}  // namespace upsolve::check
