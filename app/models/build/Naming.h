#pragma once

#include "app/models/build/Stretch.h"

#include <QString>

namespace springlab::build {

/// The stem, with a number if another part has that name.
std::string freshName(const World& world, const QString& stem);
/// The first capital that no body or point has.
std::string freshLetter(const World& world);
bool isTaken(const World& world, const std::string& name);

/// In contacts and the figure too.
void rename(World& world, const std::string& from, const std::string& to);
/// Drops the contacts and the givens of a part that has gone.
void forget(World& world, const std::string& name);
/// For the givens of a track that gains or loses pieces before its `first`.
void renumber(World& world, const std::string& track, int first, int by);

/// Puts a number on the picture, as the latest.
void show(World& world, const Given& given);
void hide(World& world, const Given& given);
bool shows(const World& world, const Given& given);

/// The row that holds for a pair, made if there is none.
world::Contact& contactOf(World& world, const std::string& one, const std::string& other);
const world::Contact* findContact(const World& world, const std::string& one, const std::string& other);

} // namespace springlab::build
