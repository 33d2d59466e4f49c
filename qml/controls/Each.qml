import QtQuick

// A Repeater whose items stop at once. Qt 6.4 deletes a removed item later, and until then the items of any
// Repeater within it go on working out their bindings, with its id already null.
Repeater {
    function emptyWithin(item: Item): void {
        for (const child of Array.from(item.children))
            emptyWithin(child);
        if (item instanceof Repeater)
            (item as Repeater).model = 0;
    }

    onItemRemoved: (index, item) => emptyWithin(item)
}
