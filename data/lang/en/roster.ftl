roster-played =
    { $count ->
        [one] { $count } round, on { $date }
       *[other] { $count } rounds, the last on { $date }
    }
roster-name = Name
roster-name-needed = Type a name first.
roster-rename = Rename
roster-renamed = { $former } is now called { $name }.
roster-namesakes = { $first } and { $other } have the same name. If they are one child, join them. If they are two, you can rename one.
roster-join-them = Join them
roster-join-about = Is this the same child as another player? Choose that player to join the two.
roster-join-to = Join to { $name }
roster-join-question = Join { $other } to { $into }?
roster-join-detail = They become one player, with the name, picture and rules of { $into }. The rounds of both count toward one rating, one streak and one set of stars. Nothing is deleted, and you can part them again.
roster-join-yes = Yes, join them
roster-joined = They are one player now: { $name }.
roster-part-about = Other players were joined to this one. If you part them, each gets their own rounds back.
roster-part = Part them again
roster-parted = They are separate players again.
roster-remove-about = A removed player is no longer offered at the start. Their rounds are kept, and you can bring them back.
roster-remove = Remove from the list
roster-was-removed = { $name } is removed, and can be brought back below.
roster-removed = Removed players
roster-bring-back = Bring back
roster-is-back = { $name } is back on the list.
roster-erase = Erase for good
roster-erase-question = Erase { $name } for good?
roster-erase-detail = This deletes the player and all their rounds ({ $count }) from this device and from its automatic backups. It can't be undone. Other devices, and backups that you saved yourself, keep their copies.
roster-erase-yes = Yes, erase for good
roster-erased = { $name } is erased.
