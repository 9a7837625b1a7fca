<rule-set name="Escalation">
<settings>
<setting id="max-rp" value="7"/>
</settings>
<qualities>
<inexperienced morale="10" damage="3" survival="6"/>
<regular morale="6" damage="4" survival="2"/>
<veteran morale="6" damage="5" survival="4"/>
</qualities>
<vehicles survival="4" crew-keeps-quality="4"/>
<recruits arrive="2" keep-quality="4"/>
<requisitions rp="1"/>
<experience for-surviving="1" quality-price="5" rank-price="5" skill-prices="5 10 15"/>
<price-steps per-man="4" percent-on-foot="30" percent-heavy="20"/>
<club>
<bye rp="1" territory="2"/>
<no-show rp="1" territory="4"/>
<late-joiner supply-per-week="50"/>
</club>
<missions>
<mission roll="2" name="M2">Hold.</mission>
<mission roll="3" name="M3">Hold.</mission>
<mission roll="4" name="M4">Hold.</mission>
<mission roll="5" name="M5">Hold.</mission>
<mission roll="6" name="M6">Hold.</mission>
<mission roll="7" name="M7">Hold.</mission>
<mission roll="8" name="M8">Hold.</mission>
<mission roll="9" name="M9">Hold.</mission>
<mission roll="10" name="M10">Hold.</mission>
<mission roll="11" name="M11">Hold.</mission>
<mission roll="12" name="M12">Hold.</mission>
</missions>
<deeds>
</deeds>
<skills>
<skill id="tough" name="Tough" survival-bonus="2">
<effect>It lasts.</effect>
<not-for nation="Italy"/>
</skill>
<skill id="quick" name="Quick" kinds="armoured squad" needs-trait="pintle" min-damage="8"><effect>It runs.</effect></skill>
</skills>
<tables>
<table id="all" kinds="officer medic observer squad team artillery soft-skin armoured transport">
<face roll="1" skill="tough"/>
<face roll="2" skill="quick"/>
<face roll="3" skill="tough"/>
<face roll="4" skill="quick"/>
<face roll="5" skill="tough"/>
<face roll="6"/>
</table>
</tables>
</rule-set>
