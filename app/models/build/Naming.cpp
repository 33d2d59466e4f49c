#include "app/models/build/Naming.h"

namespace springlab::build {

bool isTaken(const World& world, const std::string& name)
{
    return world::indexOf(world.bodies, name) != none || world::indexOf(world.tracks, name) != none ||
           world::indexOf(world.links, name) != none;
}

std::string freshName(const World& world, const QString& stem)
{
    std::string name = stem.toStdString();
    for (int number = 2; isTaken(world, name); ++number)
        name = stem.toStdString() + ' ' + std::to_string(number);
    return name;
}

std::string freshLetter(const World& world)
{
    for (std::string letter = "A"; letter <= "Z"; ++letter[0]) {
        if (!isTaken(world, letter) &&
            (!world.figure || world::indexOf(world.figure->letters, letter) == none))
            return letter;
    }
    return freshName(world, "Z");
}

void rename(World& world, const std::string& from, const std::string& to)
{
    const auto change = [from, to](std::string& name) { name = name == from ? to : name; };
    for (world::Body& body : world.bodies) {
        change(body.name);
        if (body.track)
            change(body.track->name);
    }
    for (world::Track& track : world.tracks)
        change(track.name);
    for (world::Link& link : world.links)
        change(link.name);
    for (world::Contact& contact : world.contacts)
        std::ranges::for_each(contact.between, change);
    for (Given& given : world.figure.value().givens) {
        change(given.of);
        change(given.to);
    }
    for (world::Letter& letter : world.figure.value().letters)
        change(letter.on);
}

void forget(World& world, const std::string& name)
{
    std::erase_if(world.contacts,
                  [&](const world::Contact& each) { return std::ranges::count(each.between, name) > 0; });
    std::erase_if(world.figure.value().givens,
                  [&](const Given& each) { return each.of == name || each.to == name; });
    std::erase_if(world.figure.value().letters, [&](const world::Letter& each) { return each.on == name; });
}

void renumber(World& world, const std::string& track, int first, int by)
{
    std::vector<Given>& givens = world.figure.value().givens;
    std::erase_if(givens, [&](const Given& each) {
        return each.of == track && each.piece >= first + by && each.piece < first;
    });
    for (Given& given : givens)
        given.piece += given.of == track && given.piece >= first ? by : 0;
}

void show(World& world, const Given& given)
{
    hide(world, given);
    if (given.kind == Given::Gap) // it is the same gap from either side
        hide(world, {Given::Gap, given.to, none, given.of});
    std::vector<Given>& givens = world.figure.value().givens;
    if (std::ssize(givens) == world::Figure::mostGivens)
        givens.erase(givens.begin());
    givens.push_back(given);
}

void hide(World& world, const Given& given)
{
    std::erase_if(world.figure.value().givens, [&given](const Given& each) { return each.names(given); });
}

bool shows(const World& world, const Given& given)
{
    return world.figure && std::ranges::any_of(world.figure->givens,
                                               [&given](const Given& each) { return each.names(given); });
}

const world::Contact* findContact(const World& world, const std::string& one, const std::string& other)
{
    const world::Contact* last = nullptr;
    for (const world::Contact& contact : world.contacts)
        last = contact.between == std::array{one, other} || contact.between == std::array{other, one}
                   ? &contact
                   : last;
    return last;
}

world::Contact& contactOf(World& world, const std::string& one, const std::string& other)
{
    const world::Contact* found = findContact(world, one, other);
    return found ? world.contacts[found - world.contacts.data()]
                 : world.contacts.emplace_back(world::Contact{{one, other}});
}

} // namespace springlab::build
